print("Type marks and finish with -1")
a = []
while (m := int(input())) != -1: a.append(m)
if a: print("passes", sum(m >= 50 for m in a), "\naverage", sum(a) / len(a))
else: print("The list is empty")
