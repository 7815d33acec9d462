h, r = float(input("Hours this week? ")), float(input("Dollars an hour? "))
b, o = min(h, 40) * r, max(h - 40, 0) * r * 1.5
print(f"--- PAY SLIP ---\n{h} h at {r:.2f}\nRegular  {b:10,.2f}\nOvertime {o:10,.2f}\nGross    {b+o:10,.2f}")
