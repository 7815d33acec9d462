g = float(input("Cost each? ")) * int(input("How many? "))
print("You pay", round(g + 4.95 if g < 50 else g, 2), "dollars for items worth", round(g, 2))
