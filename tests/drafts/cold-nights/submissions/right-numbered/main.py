n = int(input("Nights: "))
t = [int(input(f"Night {i+1} of {n}: ")) for i in range(n)]
if t: print(f"Warmest was {max(t)} degrees; {sum(x<0 for x in t)} of {n} were below 0.")
else: print("Nothing was recorded.")
