# Bug: crashes when the count is zero.
t = [int(input("Next: ")) for _ in range(int(input("Size: ")))]
print("Cold:", sum(x < 0 for x in t), "High:", max(t))
