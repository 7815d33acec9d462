n = int(input("Pick a number: "))
d = [i for i in range(1, n + 1) if n % i == 0]
for i in d: print(i, "divides", n)
print(n, "is a prime number" if len(d) == 2 else "is not a prime number")
