import os
import sys

if not os.path.exists("prices.txt"):
    print("No price list.")
    raise SystemExit(2)

cents = {}
with open("prices.txt") as price_list:
    for row in price_list:
        item, price = row.split()
        cents[item] = round(float(price) * 100)

rate = 20
if sys.argv[1:]:
    rate = float(sys.argv[1])

bill = []
while True:
    print("Item: ", end="", flush=True)
    words = sys.stdin.readline().split()
    if words in ([], ["done"]):
        break
    item, many = words[0], int(words[1])
    if item not in cents:
        print("Unknown item:", item)
        continue
    bill.append(cents[item] * many)
    if many >= 10:
        bill[-1] -= cents[item]
    print("%d x %s = %.2f " % (many, item, bill[-1] / 100))

print("\nTotal: %.2f" % (sum(bill) / 100))
print("Tax: %.2f" % (sum(bill) * rate / 10000))
