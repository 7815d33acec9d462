age = int(input("Age: "))
zones = int(input("Zones: "))
rate = 1 if age < 12 else 3
if age >= 70:
    rate = 0
if zones < 1:
    print("Error: invalid trip.")
else:
    print("Fare:", rate * zones)
# Second try.
