w = input("mot: ")
for t in range(6):
    c = input("lettre: ")
    ok = 0
    for i in range(len(w)):
        if w[i] == c:
            print("position " + (i + 1))
            ok = 1
    if ok == 0:
        print("pas dans le mot")
f = input("mot final: ")
if f == w:
    print("gagné")
else:
    print("perdu")
