d = int(input("durée> "))
print(f"{d//60}h{d%60:02d}", "(court)" if d < 120 else "(long)")
