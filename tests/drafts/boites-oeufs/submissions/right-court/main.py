p, r = divmod(int(input("oeufs> ")), 6)
print(f"pleines={p} reste={r} total={p+(r>0)}")
