ws = input("Your text? ").lower().split()
w = input("Find what? ")
print(f'Among {len(ws)} words, "{w}" appears {ws.count(w.lower())} time(s).')
