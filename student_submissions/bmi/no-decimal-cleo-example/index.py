weight = float(input("Your weight: "))
height = float(input("Your height: "))
index = weight / height**2
limits_passed = sum(index >= limit for limit in (18.5, 25, 30))
print("Index:", round(index))
print(["Underweight", "Normal", "Overweight", "Obese"][limits_passed])
