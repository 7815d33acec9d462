"""A cash machine with one account."""

balance = 100
print("1 deposit, 2 withdraw, 3 balance, 4 quit")
while (choice := input("Choice: ")) != "4":
    if choice in ("1", "2"):
        amount = int(input("Amount: "))
        if amount <= 0:
            print("Refused: the amount must be above 0.")
        elif choice == "2" and amount > balance:
            print("Refused: the balance is too low.")
        else:
            balance += amount if choice == "1" else -amount
    elif choice == "3":
        print("Balance:", balance)
    else:
        print("Unknown choice.")
