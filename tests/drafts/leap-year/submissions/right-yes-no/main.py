import calendar
print("Leap year?", "Yes" if calendar.isleap(int(input("Which year? "))) else "No")
