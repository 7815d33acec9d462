package graders.host;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** The program's threads. Java cannot kill one, so a host that is left with a live one must retire. */
final class Threads {
    private static final long STACK_BYTES = 2 << 20;
    /** Each keeps its stack, and its copy of the program. */
    private static final int MOST_FROZEN = 24;
    /** Threads that stay idle for this many looks, a millisecond apart, have nothing more to do. */
    private static final int IDLE_LOOKS = 20;

    private static final Set<Thread> FROZEN = new HashSet<>();
    private static final ThreadGroup GROUP = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            Thread.UncaughtExceptionHandler own = Thread.getDefaultUncaughtExceptionHandler();
            if (own == null) {
                Run.current().died(error);
            } else {
                own.uncaughtException(thread, error);
            }
        }
    };

    private Threads() {}

    /** The main thread of a run. */
    static Thread create(Runnable run) {
        return new Thread(GROUP, run, "main", STACK_BYTES);
    }

    /** Stop the calling thread for good, whatever it catches. */
    static void freeze() {
        Thread thread = Thread.currentThread();
        synchronized (FROZEN) {
            FROZEN.add(thread);
        }
        synchronized (thread) {
            thread.notifyAll();
        }
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    /** Whether the thread is dead or frozen, within that time. */
    static boolean settle(Thread thread, long millis) throws InterruptedException {
        synchronized (thread) {
            if (isLive(thread)) {
                thread.wait(millis); // a thread notifies itself as it dies
            }
            return !isLive(thread);
        }
    }

    /** Whether the threads that would keep a JVM alive are gone or idle, within about that time. */
    static boolean othersIdle(long millis, boolean awaitTimers) throws InterruptedException {
        int idleLooks = 0;
        for (long look = 0; look < millis && idleLooks < IDLE_LOOKS; look++) {
            boolean any = false;
            boolean busy = false;
            for (Thread thread : live()) {
                Thread.State state = thread.getState();
                any |= !thread.isDaemon();
                boolean timed = state == Thread.State.TIMED_WAITING && !awaitTimers && !Timeline.isAsleep(thread);
                busy |= !thread.isDaemon() && state != Thread.State.WAITING && !timed;
            }
            if (!any) {
                return true;
            }
            idleLooks = busy ? 0 : idleLooks + 1;
            Thread.sleep(1);
        }
        return idleLooks == IDLE_LOOKS;
    }

    static boolean noneLeft() {
        synchronized (FROZEN) {
            return FROZEN.size() < MOST_FROZEN && live().isEmpty();
        }
    }

    static List<Thread> live() {
        Thread[] all = new Thread[GROUP.activeCount() + 1];
        List<Thread> live = new ArrayList<>();
        for (int i = GROUP.enumerate(all) - 1; i >= 0; i--) {
            if (isLive(all[i])) {
                live.add(all[i]);
            }
        }
        return live;
    }

    private static boolean isLive(Thread thread) {
        synchronized (FROZEN) {
            return thread.isAlive() && !FROZEN.contains(thread);
        }
    }
}
