n = int(input("n? "))
for i in range(n):
    print(" " * (n - i) + "*" * (i + 1))
for i in range(1, n + 1):
    print("\t".join(str(i * j) for j in range(1, n + 1)))
