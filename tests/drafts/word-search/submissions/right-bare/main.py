ws = input().lower().split()
print(ws.count(input().lower()), "out of", len(ws))
