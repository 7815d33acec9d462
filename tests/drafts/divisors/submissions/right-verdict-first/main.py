n = int(input("n? "))
d = [i for i in range(1, n + 1) if not n % i]
print("Prime?", "yes" if len(d) == 2 else "no")
print("Factors", d)
