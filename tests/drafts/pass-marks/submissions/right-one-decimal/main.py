a = []
while (m := int(input(f"Student {len(a)+1}: "))) != -1: a.append(m)
print(f"Mean {sum(a)/len(a):.1f}; {sum(m>=50 for m in a)} of {len(a)} passed." if a else "You did not enter anything.")
