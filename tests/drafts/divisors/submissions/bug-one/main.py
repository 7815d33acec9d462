# Bug: calls 1 prime.
n = int(input("Enter n: "))
d = [i for i in range(1, n + 1) if n % i == 0]
print(d, "is prime" if len(d) <= 2 else "is not prime")
