package graders.host;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** The host's real standard output: what the program prints, and signals in order with it. */
final class Wire {
    private static final int MOST_HELD = 1 << 14;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final ByteArrayOutputStream held = new ByteArrayOutputStream(MOST_HELD);
    private final String mark;
    /** The signals that have no values, encoded once: every read sends one. */
    private final Map<String, byte[]> bare = new HashMap<>();
    private boolean direct;

    Wire(String token) {
        mark = "\u001e" + token;
    }

    /** Hold nothing back from now on, because the program can reach the terminal without us. */
    synchronized void goDirect() {
        direct = true;
        flush();
    }

    synchronized boolean isDirect() {
        return direct;
    }

    synchronized void write(byte[] bytes, int start, int length) {
        held.write(bytes, start, length);
        if (direct || held.size() >= MOST_HELD) {
            flush();
        }
    }

    synchronized void signal(String kind, Object... values) {
        byte[] line = values.length == 0 ? bare.get(kind) : Message.encode(mark.concat(kind), values);
        if (line == null) {
            line = Message.encode(mark.concat(kind));
            bare.put(kind, line);
        }
        write(line, 0, line.length);
    }

    synchronized void flush() {
        try {
            held.writeTo(out);
            held.reset();
        } catch (IOException driverIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }
}
