"""The body mass index, and its category."""

weight = float(input("Weight (kg): "))
height = float(input("Height (m): "))
index = weight / height**2
print(f"BMI: {index:.3f}")
if index >= 30:
    print("Category: obese")
elif index >= 25:
    print("Category: overweight")
elif index >= 18.5:
    print("Category: normal")
else:
    print("Category: underweight")
