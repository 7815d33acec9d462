n = int(input("Number: "))
d = [i for i in range(1, n + 1) if n % i == 0]
print("Divisors:", *d)
print("Prime" if len(d) == 2 else "Not prime")
