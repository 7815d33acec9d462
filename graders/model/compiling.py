"""How a course compiles C and C++. Field names are spec keys."""

from typing import Literal

from graders.model.frozen import frozen

CStandard = Literal["c89", "c99", "c11", "c17", "c23", "gnu89", "gnu99", "gnu11", "gnu17", "gnu23"]
CppStandard = Literal[
    "c++98", "c++11", "c++14", "c++17", "c++20", "c++23",
    "gnu++98", "gnu++11", "gnu++14", "gnu++17", "gnu++20", "gnu++23",
]  # fmt: skip


@frozen
class COptions:
    standard: CStandard | None = None
    """The edition of C. Without one, a program may be written in gnu17 or in gnu23."""
    flags: tuple[str, ...] = ()
    """More words for gcc's command line, such as `[-Wall, -Werror]`."""


@frozen
class CppOptions:
    standard: CppStandard | None = None
    """The edition of C++. Without one, a program may be written in gnu++17 or in gnu++23."""
    flags: tuple[str, ...] = ()
    """More words for g++'s command line, such as `[-Wall, -Werror]`."""
