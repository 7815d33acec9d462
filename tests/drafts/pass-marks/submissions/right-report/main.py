a = []
while (m := int(input("score> "))) != -1: a.append(m)
print("=== Class report ===")
if a:
    p = sum(m >= 50 for m in a)
    print(f"Pass: {p}\nFail: {len(a)-p}\nAvg:  {sum(a)/len(a):.3f}")
else: print("No scores to report")
