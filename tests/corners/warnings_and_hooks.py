import sys
import warnings

with warnings.catch_warnings(record=True) as caught:
    warnings.warn("old", DeprecationWarning)
print([str(one.message) for one in caught])
sys.excepthook = lambda kind, error, trace: print("Sorry:", error)
print(int(input("Number: ")) / 0)
