package graders.host;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/** One session or call, from the start of its thread to the signal that ends it. */
public final class Run implements Runnable {
    /** How long output may be held back, and how long a thread gets to finish once the run is over. */
    private static final long PATIENCE_MILLIS = 50;
    /** After main, a thread that waits for a set time, as a Timer's does, is given this long. */
    private static final long LINGER_NANOS = 3_000_000_000L;
    /** A program that has caught this many Stops is catching them in a loop. */
    private static final int MOST_STOPS = 8;

    private static volatile Run current;
    /** Room in which to report a heap that static fields keep full. */
    private static byte[] reserve = new byte[1 << 18];

    final Program program;
    final ClassLoader loader;
    final Keyboard keyboard;
    private final Wire wire;
    private final Task task;
    private final Thread main = Threads.create(this);
    /** The thread that holds the dialogue: main, until another one reads. */
    private volatile Thread speaker = main;
    private volatile String ending;
    private Object[] details;
    private volatile boolean returned;
    /** Running out of stack or heap can leave any class of the JVM half initialised. */
    private volatile boolean exhausted;
    private int stops;
    private volatile int exitCode;
    public final List<Thread> hooks = new ArrayList<>();

    /** Unwinds a thread whose run is over. An Error, so that `catch (Exception e)` lets it pass. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    Run(Wire wire, Program program, ClassLoader loader, Keyboard keyboard, Task task) {
        this.wire = wire;
        this.program = program;
        this.loader = loader;
        this.keyboard = keyboard;
        this.task = task;
    }

    public static Run current() {
        return current;
    }

    /** Run the task and signal how it ended. False if the host can serve nothing more. */
    boolean finish() throws InterruptedException {
        current = this;
        main.setContextClassLoader(loader);
        main.start();
        while (ending == null && !Threads.settle(main, PATIENCE_MILLIS)) {
            wire.flush();
        }
        // After main, other threads may carry the dialogue on.
        long mainEnded = System.nanoTime();
        while (ending == null && !Threads.othersIdle(PATIENCE_MILLIS, System.nanoTime() - mainEnded < LINGER_NANOS)) {
            wire.flush();
        }
        runHooks();
        end("exited", exitCode);
        boolean reusable = !exhausted && Threads.settle(main, PATIENCE_MILLIS) && Threads.noneLeft();
        if (!reusable) {
            wire.signal("retire");
        }
        wire.signal(ending, details);
        return reusable;
    }

    /** As the JVM does on its way out. */
    public void runHooks() {
        List<Thread> started = new ArrayList<>(ending == null ? hooks : List.of());
        hooks.clear();
        for (Thread hook : started) {
            hook.start();
        }
        for (Thread hook : started) {
            try {
                Timeline.join(hook);
            } catch (InterruptedException ignored) {
                // The JVM goes on too.
            }
        }
    }

    boolean returned() {
        return returned;
    }

    @Override
    public void run() {
        try {
            task.perform(this);
            returned = true;
        } catch (InvocationTargetException wrapper) {
            if (!isHandled(wrapper.getCause())) {
                died(wrapper.getCause());
            }
        } catch (ReflectiveOperationException | Error error) {
            died(error);
        } catch (RuntimeException ours) {
            end("fault", ours.toString());
        }
    }

    /** Whether the program has a handler of its own for what main throws, which has now run. */
    private boolean isHandled(Throwable error) {
        boolean own = Thread.getDefaultUncaughtExceptionHandler() != null
                || main.getUncaughtExceptionHandler() != main.getThreadGroup();
        if (!own || ending != null || error instanceof VirtualMachineError || !(task instanceof MainTask)) {
            return false;
        }
        main.getUncaughtExceptionHandler().uncaughtException(main, error);
        exitCode = 1;
        return true;
    }

    /** The calling thread did not catch this. */
    void died(Throwable error) {
        if (ending != null) {
            return;
        }
        exhausted |= error instanceof VirtualMachineError;
        if (error instanceof OutOfMemoryError) {
            reserve = null;
            end("memory");
        } else if (Thread.currentThread() == main || Thread.currentThread() == speaker) {
            end("crashed", program.describe(error));
        } else {
            System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
            error.printStackTrace();
        }
    }

    /** End the run, unless it is over already. The caller throws the result. */
    public Error stop(String kind, Object... values) {
        end(kind, values);
        if (++stops > MOST_STOPS || wire.isDirect()) {
            Threads.freeze();
        }
        return new Stop();
    }

    private synchronized void end(String kind, Object... values) {
        if (ending == null) {
            details = values;
            ending = kind;
        }
    }

    void stopIfOver() {
        if (ending != null) {
            throw stop(ending);
        }
    }

    void signal(String kind, Object... values) {
        synchronized (this) {
            if (ending == null) {
                wire.signal(kind, values);
            }
        }
        stopIfOver();
    }

    void print(byte[] bytes, int start, int length) {
        synchronized (this) {
            if (ending == null) {
                wire.write(bytes, start, length);
            }
        }
        stopIfOver();
    }

    int read(byte[] into, int start, int most) throws IOException {
        stopIfOver();
        if (keyboard.closed) {
            signal("closed-input");
            throw new IOException("Stream closed");
        }
        speaker = Thread.currentThread();
        return keyboard.read(this, into, start, most);
    }

    /** The program is about to start a process, which shares the terminal. */
    public void shareTerminal() {
        wire.goDirect();
    }
}
