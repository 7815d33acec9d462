package graders.standin;

import graders.host.Timeline;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The session's clock, and sleeps that only move it. */
public final class Time {
    private Time() {}

    public static long System_nanoTime() {
        return Timeline.now(1);
    }

    public static long System_currentTimeMillis() {
        return Timeline.now(1) / 1_000_000;
    }

    public static void Thread_sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        TimeUnit_sleep(TimeUnit.MILLISECONDS, millis);
    }

    public static void Thread_sleep(long millis, int nanos) throws InterruptedException {
        Thread_sleep(millis);
    }

    public static void Thread_sleep(Duration duration) throws InterruptedException {
        TimeUnit_sleep(TimeUnit.MILLISECONDS, duration.toMillis());
    }

    public static void TimeUnit_sleep(TimeUnit unit, long amount) throws InterruptedException {
        Timeline.sleep(Math.max(0, unit.toNanos(amount)));
    }

    public static void Thread_join(Thread thread) throws InterruptedException {
        Timeline.join(thread);
    }
}
