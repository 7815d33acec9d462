"""A triangle of stars and a multiplication table."""

size = int(input("Size: "))
numbers = range(1, size + 1)
for stars in numbers:
    print(("*" * stars).rjust(size))
for left in numbers:
    print(*(f"{left * right:3}" for right in numbers))
