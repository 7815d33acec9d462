kilos = float(input("Kilos? "))
metres = float(input("Metres? "))
index = round(kilos / metres / metres, 1)
if index < 18.5:
    word = "underweight"
elif index < 25:
    word = "normal"
elif index < 30:
    word = "overweight"
else:
    word = "obese"
print(f"Your index is {index}, which counts as {word}.")
