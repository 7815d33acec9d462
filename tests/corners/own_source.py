import inspect
import os
import sys


def area(side):
    """The area of a square."""
    return side**2


print(inspect.getsource(area), inspect.signature(area), area.__module__)
print(os.path.basename(sys.argv[0]), __name__, __package__, __spec__, __doc__)
print(sorted(name for name in globals() if name.startswith("__")))
print(area(int(input("Side: "))))
