w = sorted(input().split(), key=lambda x: -len(x))[0]
print(w, len(w))
