total = 100
print("Deposit: 1, withdraw: 2, balance: 3, quit: 4")
while (option := int(input("Option? "))) != 4:
    if option == 3:
        print("Your balance is", total)
    elif option not in (1, 2):
        print("No such option.")
    elif (amount := int(input("Sum? "))) <= 0:
        print("The sum has to be positive.")
    elif option == 1:
        total = amount
    elif amount > total:
        print("Not enough money.")
    else:
        total -= amount
