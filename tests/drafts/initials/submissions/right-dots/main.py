p = input("Who are you? ").split()
print("Your initials are", "".join(w[0].upper() + "." for w in p))
print("Your name has", len("".join(p)), "letters")
