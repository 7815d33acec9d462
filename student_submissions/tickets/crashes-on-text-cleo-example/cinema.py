count = int(input("How many? "))
while not 1 <= count <= 8:
    print("That is not possible.")
    count = int(input("How many? "))
print("Total:", count * 13)
