package graders.suites;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A runner's end of the protocol in ../watching.py. */
final class Report {
    private static final int LONGEST = 4000;
    private static final int MOST_FRAMES = 200;

    private final PrintStream out = System.out;
    private final List<String> request = new ArrayList<>();
    private volatile Thread running = Thread.currentThread();

    /** From here on the program's code may run, with nothing to read and nowhere to print. */
    Report() throws IOException {
        for (String line : new String(System.in.readAllBytes(), StandardCharsets.US_ASCII).lines().toList()) {
            request.add(URLDecoder.decode(line, StandardCharsets.UTF_8));
        }
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Thread teller = new Thread(this::tellWhere);
        teller.setDaemon(true);
        teller.start();
        say("ready", List.of());
    }

    /** A method with parameters is wanted for as long as one of its cases may be. */
    boolean wants(String name) {
        String only = request.get(1);
        boolean asked = only.isEmpty() || only.equals(name) || only.startsWith(name + "[");
        return asked && !request.subList(2, request.size()).contains(name);
    }

    boolean hasBegun(String method) {
        return request.stream().skip(2).anyMatch(name -> name.startsWith(method + "["));
    }

    void start(String name) {
        running = Thread.currentThread();
        say("start", List.of(name));
    }

    void failed(String name, Throwable thrown) {
        Throwable error = thrown;
        // JUnit and the JVM wrap what the program threw, and its own line is in the cause alone.
        while (error.getCause() != null && (error.getMessage() == null || !(error instanceof AssertionError))
                && (error instanceof Error || error.getClass().getName().startsWith("org.junit."))) {
            error = error.getCause();
        }
        String message = error.getMessage() == null ? "" : error.getMessage();
        List<String> fields = new ArrayList<>(List.of(name, error.getClass().getSimpleName(), message));
        fields.addAll(frames(error.getStackTrace()));
        say("failed", fields);
    }

    void done() {
        say("done", List.of());
        Runtime.getRuntime().halt(0);
    }

    void say(String event, List<String> fields) {
        StringBuilder line = new StringBuilder("\n").append(request.get(0)).append(' ').append(event);
        for (String field : fields) {
            String cut = field.substring(0, Math.min(field.length(), LONGEST));
            line.append(' ').append(URLEncoder.encode(cut, StandardCharsets.UTF_8));
        }
        out.print(line.append('\n').toString());
        out.flush();
    }

    /** A frame names its class, which the grader traces to a file. */
    private static List<String> frames(StackTraceElement[] stack) {
        List<String> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("org.junit.")) {
                frames.add(0, frame.getClassName() + ":" + frame.getLineNumber());
            }
        }
        if (frames.size() > MOST_FRAMES) {
            frames.subList(MOST_FRAMES / 2, frames.size() - MOST_FRAMES / 2).clear();
        }
        return frames;
    }

    private void tellWhere() {
        try {
            while (true) {
                Thread.sleep(100);
                say("at", frames(running.getStackTrace()));
            }
        } catch (InterruptedException | OutOfMemoryError stopped) {
            // Where a test stands is only a help.
        }
    }
}
