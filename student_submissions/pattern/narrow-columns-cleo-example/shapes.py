size = int(input("How big? "))
for row in range(1, size + 1):
    print(f"{'*' * row:>{size}}")
print()
for row in range(1, size + 1):
    for column in range(1, size + 1):
        print(f"{row * column:3}", end="")
    print()
