package graders.host;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.locks.LockSupport;

/** One session or call, from the start of its thread to the signal that ends it. */
public final class Run implements Runnable {
    /** How long output may be held back, and how long a thread gets to finish once the run is over. */
    private static final long PATIENCE_MILLIS = 50;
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
        // After main, other threads may carry the dialogue on; one that only waits, as a Timer does, never will.
        while (ending == null && !Threads.othersIdle(PATIENCE_MILLIS)) {
            wire.flush();
        }
        end("exited", 0);
        boolean reusable = !exhausted && Threads.settle(main, PATIENCE_MILLIS) && Threads.noneLeft();
        if (!reusable) {
            wire.signal("retire");
        }
        wire.signal(ending, details);
        return reusable;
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
            died(wrapper.getCause());
        } catch (ReflectiveOperationException | Error error) {
            died(error);
        } catch (RuntimeException ours) {
            end("fault", ours.toString());
        }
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
            signal("err", "Exception in a thread: " + error + "\n");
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

    private void stopIfOver() {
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
        speaker = Thread.currentThread();
        return keyboard.read(this, into, start, most);
    }

    /** The program is about to start a process, which shares the terminal. */
    public void shareTerminal() {
        wire.goDirect();
    }

    /** Returns at once, save in a background thread, which would otherwise spin while the dialogue goes on. */
    public void sleep(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        Thread thread = Thread.currentThread();
        while (ending == null && isBackground() && System.nanoTime() - start < nanos && !thread.isInterrupted()) {
            LockSupport.parkNanos(1_000_000);
        }
        stopIfOver();
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        if (!isBackground()) {
            Chance.advance(nanos);
        }
    }

    private boolean isBackground() {
        Thread thread = Thread.currentThread();
        Thread.State state = speaker.getState();
        boolean busy = state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
        return thread != speaker && (busy || thread.isDaemon());
    }
}
