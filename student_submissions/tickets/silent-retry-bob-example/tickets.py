answer = ""
while answer not in list("12345678"):
    answer = input("Number of tickets? ")
print(f"That will be ${13 * int(answer)}.")
