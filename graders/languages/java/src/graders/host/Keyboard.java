package graders.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** A session's lines. A read gets one line at most, so that no Scanner buffers what is meant for another. */
final class Keyboard {
    private final String[] lines;
    private final boolean endInput;
    private final InputStream skips;
    String lastEnding = "\n";
    private int next;
    private byte[] line = {};
    private int taken;
    /** The program has closed System.in. */
    volatile boolean closed;

    /** `skips` is the request file if the program may also read the terminal itself, else null. */
    Keyboard(String[] lines, boolean endInput, InputStream skips) {
        this.lines = lines;
        this.endInput = endInput;
        this.skips = skips;
    }

    synchronized int available() {
        return line.length - taken;
    }

    synchronized int read(Run run, byte[] into, int start, int most) throws IOException {
        if (available() == 0) {
            next += skips == null ? 0 : Message.gained(skips).length;
            if (next >= lines.length) {
                if (endInput) {
                    return -1;
                }
                throw run.stop("waiting");
            }
            run.signal("read");
            Timeline.type();
            line = (lines[next++] + (next < lines.length ? "\n" : lastEnding)).getBytes(StandardCharsets.UTF_8);
            taken = 0;
        }
        int count = Math.min(most, available());
        System.arraycopy(line, taken, into, start, count);
        taken += count;
        return count;
    }
}
