from random import randrange
total = 0
for i in range(int(input("Dice: "))):
    x = randrange(6) + 1
    total += x
    print(f"Die #{i+1} shows {x}")
print("That makes", total)
