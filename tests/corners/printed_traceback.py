import sys
import traceback


def divide(n):
    return 10 // (n - n)


try:
    divide(int(input("Number: ")))
except ZeroDivisionError:
    traceback.print_exc(file=sys.stdout)
