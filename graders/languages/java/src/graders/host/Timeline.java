package graders.host;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/** The session's clock. graders/driver/pace.py says how it treats sleeps, and when it starts. */
public final class Timeline {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;
    private static final long LONGEST_SLEEP = 365 * 86_400 * SECOND;
    private static final long LONGEST_NAP = 10 * MILLISECOND;
    /** A look at the clock takes this long, or up to twice as long, as on a real machine. */
    private static final long LOOK = 100;
    /** Past so many looks the program is only waiting for the clock, and each takes a millisecond. */
    private static final long TRUE_LOOKS = 3_000_000;

    private static final String PACE = System.getenv().getOrDefault("GRADER_PACE", "alone");
    /** Real time counts too. */
    private static final boolean RUNS = !PACE.equals("alone");
    private static final String[] SETTING = System.getenv("GRADER_CLOCK").split(" ");
    private static final Map<Thread, Long> WAKES = new HashMap<>();
    private static final Map<Thread, Thread> JOINS = new HashMap<>();

    private static SplittableRandom ticks;
    private static long nanos;
    private static long began;
    private static long looks;

    static {
        if (Plain.SEED != null) {
            reset(Long.parseLong(Plain.SEED));
        }
    }

    private Timeline() {}

    static synchronized void reset(long seed) {
        ticks = new SplittableRandom(~seed);
        nanos = Long.parseLong(SETTING[0]) * SECOND + seed % (Long.parseLong(SETTING[1]) * SECOND);
        began = RUNS ? System.nanoTime() : 0;
        looks = 0;
    }

    /** Nanoseconds since 1970. `weight` is how many looks this one is worth. Ticks are uneven, so every digit varies. */
    public static long now(int weight) {
        Chance.consult();
        synchronized (Timeline.class) {
            looks += weight;
            long least = looks < TRUE_LOOKS ? LOOK * weight : MILLISECOND;
            nanos += RUNS ? 0 : ticks.nextLong(least, 2 * least);
            return time();
        }
    }

    /** Someone types a line: a draw made from the clock must not be next to the one before. */
    static synchronized void type() {
        nanos += RUNS ? 0 : ticks.nextLong(SECOND / 2, SECOND);
    }

    public static void sleep(long length) throws InterruptedException {
        if (Plain.SEED != null) {
            Thread.sleep(length / MILLISECOND, (int) (length % MILLISECOND));
            synchronized (Timeline.class) {
                nanos += RUNS ? 0 : length;
            }
            return;
        }
        Thread me = Thread.currentThread();
        long wake = plan(me, Math.min(length, LONGEST_SLEEP));
        try {
            for (long nap = LONGEST_NAP / 64; ; nap = Math.min(2 * nap, LONGEST_NAP)) {
                Run.current().stopIfOver();
                if (Thread.interrupted()) {
                    throw new InterruptedException("sleep interrupted");
                }
                long left = skipTo(me, wake);
                if (left <= 0) {
                    return;
                }
                LockSupport.parkNanos(Math.min(left, nap));
            }
        } finally {
            forget(me);
        }
    }

    public static void join(Thread other) throws InterruptedException {
        synchronized (Timeline.class) {
            JOINS.put(Thread.currentThread(), other);
        }
        try {
            other.join();
        } finally {
            forget(Thread.currentThread());
        }
    }

    static synchronized boolean isAsleep(Thread thread) {
        return WAKES.containsKey(thread);
    }

    private static long time() {
        return RUNS ? nanos + System.nanoTime() - began : nanos;
    }

    private static synchronized long plan(Thread thread, long length) {
        long wake = time() + length;
        if (RUNS) {
            WAKES.put(thread, wake);
        }
        return wake;
    }

    private static synchronized void forget(Thread thread) {
        if (RUNS) {
            WAKES.remove(thread);
            JOINS.remove(thread);
        }
    }

    /** How long is left, after moving the clock on if no other thread can do anything until then. */
    private static synchronized long skipTo(Thread me, long wake) {
        if (!RUNS || PACE.equals("threads") && isNext(me, wake)) {
            nanos += Math.max(0, wake - time());
        }
        return wake - time();
    }

    private static boolean isNext(Thread me, long wake) {
        boolean goesOn = false;
        for (Thread other : Threads.live()) {
            goesOn |= !other.isDaemon();
            boolean later = WAKES.containsKey(other) && WAKES.get(other) >= wake;
            boolean joined = JOINS.containsKey(other) && JOINS.get(other).isAlive();
            if (other != me && (other.isInterrupted() || !later && !joined)) {
                return false;
            }
        }
        return goesOn;
    }
}
