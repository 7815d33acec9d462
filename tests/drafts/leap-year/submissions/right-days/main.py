y = int(input("Calendar helper\nYear to check: "))
if y % 400 == 0 or y % 4 == 0 and y % 100: print("Leap year! It has 366 days.")
else: print("Common year. It has 365 days.")
