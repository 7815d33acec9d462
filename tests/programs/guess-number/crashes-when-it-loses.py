import random
nb = random.randint(1,20)
c = 0
while c<5 :
  r = int(input("nombre ? "))
  if r==nb :
    print("gagné")
    break
  if r<nb : print("higher")
  else : print("lower")
  c+=1
if c==5 :
  print("perdu, c'était", nombre)
