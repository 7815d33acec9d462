ws = input("Sentence: ").lower().split()
w = input("Word: ").lower()
print("Occurrences:", ws.count(w))
print("Words:", len(ws))
