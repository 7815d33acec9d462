s = input("Name please: ")
p = s.upper().split()
print(f"Hello, {s}! {sum(map(len, p))} letters shrink to {''.join(w[0] for w in p)}.")
