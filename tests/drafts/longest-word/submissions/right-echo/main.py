s = input("Say something> ")
w = max(s.split(), key=len)
print(f'In "{s}" the winner is "{w}" ({len(w)} letters).')
