# Bug: treats odd as prime.
n = int(input("Test which number? "))
print("Factors are", *[i for i in range(1, n + 1) if n % i == 0])
print("It is prime" if n % 2 else "It is not prime")
