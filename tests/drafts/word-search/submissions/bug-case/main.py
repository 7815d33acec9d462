# Bug: does not ignore case.
ws = input("Type a sentence ").split()
print("Matches:", ws.count(input("Type a word ")), "\nWord total:", len(ws))
