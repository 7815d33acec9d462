from __future__ import annotations

import enum
import functools
import typing

Colour = enum.Enum("Colour", "RED GREEN")
limit: int = 3


@functools.cache
def fib(n: int, colour: Colour | None = None) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(fib(int(input("N: ")) * 20), fib.cache_info(), Colour(1), Colour.__module__)
print(typing.get_type_hints(fib), __annotations__)
