"""Counting the rounds of Java's loops."""

from graders.languages.loops import Counting, at_the_end, calls_in_braces

_COUNTER = """
class $name {
    static long[] since = new long[$loops];
    static long rounds, reports;

    static void count(int loop, int entering) {
        if (++rounds - since[loop] > $rounds && entering == 0) {
            java.lang.System.out.print("<<loop " + loop + ">>");
            if (++reports == $most) java.lang.System.exit(0);
            entering = 1;
        }
        if (entering == 1) since[loop] = rounds;
    }
}
"""

COUNTING = Counting(_COUNTER, at_the_end, calls_in_braces, "{name}.count({loop}, {entering})")
