package graders.standin;

import graders.host.Run;

/** Ends the run and keeps the JVM. */
public final class Exits {
    private Exits() {}

    public static void System_exit(int code) {
        throw Run.current().stop("exited", code);
    }

    public static void Runtime_exit(Runtime runtime, int code) {
        System_exit(code);
    }

    public static void Runtime_halt(Runtime runtime, int code) {
        System_exit(code);
    }

    /** A hook would keep each session's copy of the program alive, and never run. */
    public static void Runtime_addShutdownHook(Runtime runtime, Thread hook) {}
}
