import sqlite3

with sqlite3.connect("shop.db") as db:
    db.execute("create table item (name text, count integer)")
    db.execute("insert into item values (?, ?)", ("pen", int(input("Count: "))))
print(db.execute("select name, count * 2 from item").fetchall())
db.close()
