package graders.standin;

import graders.host.Chance;
import graders.host.Run;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The session's clock, and sleeps that only move it. */
public final class Time {
    private Time() {}

    public static long System_nanoTime() {
        return Chance.now();
    }

    public static long System_currentTimeMillis() {
        return Chance.now() / 1_000_000;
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
        Run.current().sleep(Math.max(0, unit.toNanos(amount)));
    }
}
