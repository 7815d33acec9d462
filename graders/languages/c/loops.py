"""Counting the rounds of loops in C and C++."""

from graders.languages.loops import Counting, calls_in_braces

# It includes no header, whose names could clash with the program's. A header of the program may be read twice.
_COUNTER = """\
#ifndef ${name}_H
#define ${name}_H
static void $name(int loop, int entering) {
    static long since[$loops], rounds, reports;
    if (++rounds - since[loop] > $rounds && !entering) {
        __builtin_printf("<<loop %d>>", loop);
        if (++reports == $most) __builtin_exit(0);
        entering = 1;
    }
    if (entering) since[loop] = rounds;
}
#endif
"""

COUNTING = Counting(_COUNTER, lambda _: 0, calls_in_braces)
