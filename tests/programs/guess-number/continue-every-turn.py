import random

x = random.randint(1, 20)
tries = 0
while True:
    g = int(input("Guess (1-20): "))
    tries += 1
    if g == x:
        print("Winner!")
        break
    print("My number is", "higher" if x > g else "lower")
    if tries == 5:
        print("No more tries, it was", x)
        break
    if input("Keep going? [y/n] ").strip().lower() != "y":
        print("Bye")
        break
