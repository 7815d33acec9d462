print("*** Frost Watch ***")
t = [int(input()) for _ in range(int(input("Number of readings, then each reading:\n")))]
print(f"Frosts: {sum(x<0 for x in t)}\nPeak: {max(t):.1f} C" if t else "There are no readings")
