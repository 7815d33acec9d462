"""Counting the rounds of JavaScript's loops."""

from graders.languages.loops import Counting, at_the_end, calls_in_braces

# A function is hoisted, so it can stand last, where it disturbs no "use strict".
_COUNTER = """
;function $name(loop, entering) {
    const seen = ($name.seen ??= { since: [], rounds: 0, reports: 0 });
    if (++seen.rounds - seen.since[loop] > $rounds && !entering) {
        process.stdout.write("<<loop " + loop + ">>");
        if (++seen.reports === $most) process.exit(0);
        entering = 1;
    }
    if (entering) seen.since[loop] = seen.rounds;
}
"""

COUNTING = Counting(_COUNTER, at_the_end, calls_in_braces)
