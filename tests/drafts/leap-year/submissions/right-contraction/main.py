y = int(input("> "))
leap = y % 400 == 0 if y % 100 == 0 else y % 4 == 0
print("Checking", y, "...")
print("That's a leap year" if leap else "That isn't a leap year")
