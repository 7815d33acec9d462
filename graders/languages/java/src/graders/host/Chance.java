package graders.host;

import java.util.SplittableRandom;

/** All that a session's seed decides: draws, and a clock that moves only when the program does something. */
public final class Chance {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;
    private static final long YEAR = 365 * 86_400 * SECOND;

    private static SplittableRandom draws;
    private static SplittableRandom ticks;
    private static long nanos;
    private static volatile boolean consulted;

    private Chance() {}

    static synchronized void reset(long seed) {
        draws = new SplittableRandom(seed);
        ticks = draws.split();
        nanos = 55 * YEAR + ticks.nextLong(4 * YEAR);
        consulted = false;
    }

    /** Say that the program has seen something that depends on the seed. */
    public static void consult() {
        if (!consulted) {
            consulted = true;
            Run.current().signal("chance");
        }
    }

    /** A seed for a new generator, which must call consult() when it is drawn from. */
    public static synchronized long seed() {
        return draws.nextLong();
    }

    public static long draw() {
        consult();
        return seed();
    }

    /** Nanoseconds since 1970. Each query takes an uneven time, so that every digit varies. */
    public static long now() {
        consult();
        return tick(MILLISECOND);
    }

    /** Someone types a line: a draw made from the clock must not be next to the one before. */
    static void type() {
        tick(SECOND / 2);
    }

    public static synchronized void advance(long by) {
        nanos += Math.min(by, YEAR);
    }

    private static synchronized long tick(long least) {
        nanos += ticks.nextLong(least, 2 * least);
        return nanos;
    }
}
