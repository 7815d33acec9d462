# Bug: does not capitalise the initials.
p = input("Enter name: ").split()
print("Short form:", "".join(w[0] for w in p), "\nLetter count:", len("".join(p)))
