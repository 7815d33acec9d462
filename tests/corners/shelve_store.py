import shelve

with shelve.open("visits") as visits:
    visits["count"] = visits.get("count", 0) + int(input("Visits: "))
with shelve.open("visits") as visits:
    print(dict(visits))
