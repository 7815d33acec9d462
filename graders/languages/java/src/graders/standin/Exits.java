package graders.standin;

import graders.host.Run;

/** Ends the run and keeps the JVM. */
public final class Exits {
    private Exits() {}

    public static void System_exit(int code) {
        Run.current().runHooks();
        Runtime_halt(null, code);
    }

    public static void Runtime_exit(Runtime runtime, int code) {
        System_exit(code);
    }

    public static void Runtime_halt(Runtime runtime, int code) {
        throw Run.current().stop("exited", code & 0xff);
    }

    public static void Runtime_addShutdownHook(Runtime runtime, Thread hook) {
        Run.current().hooks.add(hook);
    }

    public static boolean Runtime_removeShutdownHook(Runtime runtime, Thread hook) {
        return Run.current().hooks.remove(hook);
    }
}
