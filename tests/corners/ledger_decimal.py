from decimal import ROUND_HALF_UP, Decimal, getcontext

print(getcontext().prec)
getcontext().prec = 6
price = Decimal(input("Price: ")) / 7
print(price, price.quantize(Decimal("0.01"), ROUND_HALF_UP))
