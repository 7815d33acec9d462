package graders.host;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The host's real standard output: what the program prints, and signals in order with it. */
final class Wire {
    private static final int MOST_HELD = 1 << 14;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final ByteArrayOutputStream held = new ByteArrayOutputStream(MOST_HELD);
    private final String mark;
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

    void signal(String kind, Object... values) {
        byte[] line = (mark + Message.encode(kind, values)).getBytes(StandardCharsets.ISO_8859_1);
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
