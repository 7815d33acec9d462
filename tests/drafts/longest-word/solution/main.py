w = max(input("Enter a sentence: ").split(), key=len)
print("Longest word:", w)
print("Length:", len(w))
