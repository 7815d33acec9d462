package graders.host;

import java.util.SplittableRandom;

/** The draws that a session's seed decides. */
public final class Chance {
    /** How many places a number with no bound has. */
    public static final long BARE = 1L << 31;

    private static final int MOST_DRAWS = 256;

    private static SplittableRandom draws;
    private static Object[] listed;
    private static volatile int made;
    private static volatile boolean consulted;

    static {
        if (Plain.SEED != null) {
            reset(Long.parseLong(Plain.SEED));
            list(Plain.draws());
        }
    }

    private Chance() {}

    static synchronized void reset(long seed) {
        draws = new SplittableRandom(seed);
        draws.split(); // a seed's draws start after this
        consulted = false;
        listed = new Object[0];
        made = 0;
    }

    /** The session's draws, each a place and a number of places. */
    static synchronized void list(Object[] places) {
        listed = places;
    }

    public static boolean isReporting() {
        return made < MOST_DRAWS;
    }

    /** The place that the next draw takes: the seeded one, unless the session lists it. */
    public static synchronized long place(long seeded, long among) {
        if (made >= listed.length) {
            return seeded;
        }
        return of() == among ? wanted() : Math.min((long) ((wanted() + 0.5) * among / of()), among - 1);
    }

    /** For a number with no bound: one that gives the listed place both by remainder and by scaling. */
    public static synchronized long barePlace(long seeded) {
        return isListedByPlace() ? place(0, BARE / of()) * of() + wanted() : place(seeded, BARE);
    }

    public static synchronized boolean isListedByPlace() {
        return made < listed.length && of() < BARE;
    }

    /** Ends a draw. */
    public static void report(long place, long among, String value) {
        if (isReporting()) {
            made++;
            Plain.signal("drew", place, among, value);
        }
    }

    private static long wanted() {
        return (Long) ((Object[]) listed[made])[0];
    }

    private static long of() {
        return (Long) ((Object[]) listed[made])[1];
    }

    /** Say that the program has seen something that depends on the seed. */
    public static void consult() {
        if (!consulted) {
            consulted = true;
            Plain.signal("chance");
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
}
