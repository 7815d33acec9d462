# Bug: leaves the number itself out of the list.
n = int(input("Integer: "))
d = [i for i in range(1, n) if n % i == 0]
print("Divides by", *d)
print("prime" if len(d) == 1 else "not prime")
