import doctest


def half(n):
    """
    >>> half(8)
    4
    """
    return n // 2


print(doctest.testmod())
print(half(int(input("Number: "))))
