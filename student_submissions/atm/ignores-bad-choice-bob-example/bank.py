money = 100
option = 0
while option != 4:
    option = int(input("1) deposit 2) withdraw 3) balance 4) quit > "))
    if option == 1:
        amount = int(input("Deposit how much? "))
        if amount > 0:
            money += amount
        else:
            print("Invalid amount!")
    elif option == 2:
        amount = int(input("Withdraw how much? "))
        if 0 < amount <= money:
            money -= amount
        else:
            print("Invalid amount!")
    elif option == 3:
        print(f"The account holds {money} euros.")
