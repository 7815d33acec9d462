package graders.standin;

import graders.host.Streams;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;

/**
 * For programs that use no more of Scanner than this. The JDK's loads locale data and runs regular expressions, which
 * costs more than the rest of a session; this reads the plain cases itself, and hands over for good at any other.
 */
public final class Scanner implements Iterator<String>, Closeable {
    private static final int SAFE_DIGITS = 9;
    private static final char[] RARER_LINE_ENDS = {'\r', 0x85, 0x2028, 0x2029};

    private java.util.Scanner real;
    /** Whole lines that have been typed, less what has been taken from their start. */
    private String pending = "";
    private int tokenStart;
    private int tokenEnd;
    private boolean closed;

    public Scanner(InputStream source) {
        real = source == Streams.IN ? null : new java.util.Scanner(source);
    }

    /** So that a program that also reads a file keeps the quick way for the keyboard. */
    public Scanner(File source) throws FileNotFoundException {
        real = new java.util.Scanner(source);
    }

    public Scanner(String source) {
        real = new java.util.Scanner(source);
    }

    public boolean hasNextLine() {
        return findLine() || real().hasNextLine();
    }

    public String nextLine() {
        if (!findLine()) {
            return real().nextLine();
        }
        String line = pending.substring(0, pending.indexOf('\n'));
        pending = pending.substring(line.length() + 1);
        return line;
    }

    @Override
    public boolean hasNext() {
        return findToken() || real().hasNext();
    }

    @Override
    public String next() {
        return findToken() ? takeToken() : real().next();
    }

    public boolean hasNextInt() {
        return findDigits() || real().hasNextInt();
    }

    public int nextInt() {
        return findDigits() ? Integer.parseInt(takeToken()) : real().nextInt();
    }

    @Override
    public void close() {
        closed = true;
        if (real != null) {
            real.close();
        } else {
            Streams.closeIn();
        }
    }

    @Override
    public String toString() {
        return real().toString();
    }

    private boolean findLine() {
        return real == null && !closed && (!pending.isEmpty() || readLine());
    }

    private boolean findToken() {
        if (!findLine()) {
            return false;
        }
        for (tokenStart = 0; Character.isWhitespace(pending.charAt(tokenStart)); tokenStart++) {
            if (tokenStart == pending.length() - 1 && !readLine()) {
                return false;
            }
        }
        tokenEnd = tokenStart;
        while (!Character.isWhitespace(pending.charAt(tokenEnd))) {
            tokenEnd++;
        }
        return true;
    }

    private boolean findDigits() {
        boolean plain = findToken() && tokenEnd - tokenStart <= SAFE_DIGITS;
        for (int i = tokenStart; plain && i < tokenEnd; i++) {
            plain = pending.charAt(i) >= '0' && pending.charAt(i) <= '9';
        }
        return plain;
    }

    private String takeToken() {
        String token = pending.substring(tokenStart, tokenEnd);
        pending = pending.substring(tokenEnd);
        return token;
    }

    /** False at the end of input, and for a line that holds one of the rarer line ends. */
    private boolean readLine() {
        try {
            int first = Streams.IN.read();
            if (first < 0) {
                return false;
            }
            byte[] bytes = new byte[1 + Streams.IN.available()];
            bytes[0] = (byte) first;
            Streams.IN.read(bytes, 1, bytes.length - 1);
            String line = new String(bytes, StandardCharsets.UTF_8);
            pending += line;
            for (char end : RARER_LINE_ENDS) {
                if (line.indexOf(end) >= 0) {
                    return false;
                }
            }
            return true;
        } catch (IOException inputIsClosed) {
            return false;
        }
    }

    private java.util.Scanner real() {
        if (real == null) {
            real = new java.util.Scanner(new Resumed(pending.getBytes(StandardCharsets.UTF_8)));
            if (closed) {
                real.close();
            }
        }
        return real;
    }

    /** What we had taken from the keyboard, then the keyboard. */
    private static final class Resumed extends FilterInputStream {
        private final ByteArrayInputStream taken;

        Resumed(byte[] taken) {
            super(Streams.IN);
            this.taken = new ByteArrayInputStream(taken);
        }

        @Override
        public int read(byte[] into, int start, int most) throws IOException {
            return (taken.available() > 0 ? taken : in).read(into, start, most);
        }
    }
}
