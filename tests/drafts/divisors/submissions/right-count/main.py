n = int(input("~ Factor finder ~\nValue: "))
d = [str(i) for i in range(1, n + 1) if n % i == 0]
print("I found", len(d), "factors:", ", ".join(d))
print("So it is prime." if len(d) == 2 else "So it isn't prime.")
