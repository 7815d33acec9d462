package graders.host;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** Runs one program many times. Arguments: its folder, the request file and the token. */
public final class Host {
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();
    private final Program program;
    private final InputStream requests;
    private final Wire wire;

    private Host(Program program, InputStream requests, Wire wire) {
        this.program = program;
        this.requests = requests;
        this.wire = wire;
    }

    public static void main(String[] arguments) {
        Wire wire = new Wire(arguments[2]);
        try (InputStream requests = new FileInputStream(arguments[1])) {
            if (Boolean.getBoolean("graders.fixSetOrder")) {
                SetOrder.fix(Long.parseLong(System.getenv("SET_ORDER")));
            }
            new Host(new Program(arguments[0]), requests, wire).serve();
        } catch (IOException | InterruptedException | RuntimeException | LinkageError error) {
            wire.signal("fault", error.toString());
            wire.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    private void serve() throws IOException, InterruptedException {
        if (program.reachesTerminal) {
            wire.goDirect();
        }
        InputStream bell = new FileInputStream(FileDescriptor.in);
        byte[] rings = new byte[256];
        wire.signal("ready");
        wire.flush();
        while (bell.read(rings) > 0) {
            for (Message request : Message.gained(requests)) {
                if (request.kind.startsWith("play")) {
                    play(request);
                } else if (request.kind.equals("steps")) {
                    reset((Long) request.next());
                    Task task = new StepsTask((Object[]) request.next());
                    new Run(wire, program, program.load(), new Keyboard(new String[0], false, null), task).finish();
                } else if (request.kind.equals("call")) {
                    call(request);
                }
            }
            wire.flush();
        }
    }

    private void play(Message request) throws InterruptedException {
        reset((Long) request.next());
        boolean endInput = (Boolean) request.next();
        Keyboard keyboard = new Keyboard(request.nextStrings(), endInput, wire.isDirect() ? requests : null);
        if (request.kind.equals("play-unended")) {
            keyboard.lastEnding = "";
        }
        String[] arguments = request.nextStrings();
        Object[] entry = (Object[]) request.next();
        Chance.list((Object[]) request.next());
        Task task = entry == null ? new MainTask(arguments) : new CallTask(entry, false);
        new Run(wire, program, program.load(), keyboard, task).finish();
    }

    private void call(Message request) throws InterruptedException {
        long seed = (Long) request.next();
        ClassLoader loader = null;
        CallTask earlier = null;
        for (Object call : (Object[]) request.next()) {
            CallTask task = new CallTask((Object[]) call, true);
            if (loader == null) {
                reset(seed);
                loader = program.load();
            } else {
                task.follow(earlier);
            }
            earlier = task;
            Keyboard empty = new Keyboard(new String[0], false, null);
            Run run = new Run(wire, program, loader, empty, task);
            if (!run.finish()) {
                return;
            }
            if (!run.returned()) {
                loader = null; // a class whose initialiser was cut short is unusable
            }
        }
    }

    /** Undo what a program can change in the JVM through the usual calls. */
    private void reset(long seed) {
        if (program.reachesProperties) {
            System.setProperties((Properties) properties.clone());
        }
        Locale.setDefault(locale);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
        Streams.install();
        Timeline.reset(seed);
        Chance.reset(seed);
    }
}
