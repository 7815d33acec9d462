package graders.host;

import graders.standin.Formats;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The standard streams of whichever run is under way. */
public final class Streams {
    public static final InputStream IN = new In();
    public static final OutputStream OUT = new Out();

    private Streams() {}

    public static void closeIn() {
        Run.current().keyboard.closed = true;
    }

    static void install() {
        System.setIn(IN);
        System.setOut(new Printer(OUT));
        System.setErr(new Printer(new Err()));
    }

    private static final class In extends InputStream {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int start, int most) throws IOException {
            Objects.checkFromIndexSize(start, most, into.length);
            return most == 0 ? 0 : Run.current().read(into, start, most);
        }

        @Override
        public int available() {
            return Run.current().keyboard.available();
        }

        @Override
        public void close() {
            closeIn();
        }
    }

    private static class Out extends OutputStream {
        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            Run.current().print(bytes, start, length);
        }
    }

    private static final class Err extends Out {
        @Override
        public void write(byte[] bytes, int start, int length) {
            Run.current().signal("err", new String(bytes, start, length, StandardCharsets.UTF_8));
        }
    }

    /** Takes a short cut for text, and leaves our frames out of a stack trace that the program prints. */
    private static final class Printer extends PrintStream {
        /** How many frames in a row have just been left out, and how many ended the last trace. */
        private int lastLeftOut;
        private int belowMain;

        Printer(OutputStream out) {
            super(out, false, StandardCharsets.UTF_8);
        }

        @Override
        public void print(String text) {
            byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
            write(bytes, 0, bytes.length);
        }

        @Override
        public void print(char letter) {
            if (Character.isSurrogate(letter)) {
                super.print(letter); // which waits for the other half
            } else {
                print(String.valueOf(letter));
            }
        }

        @Override
        public void println() {
            write('\n');
        }

        @Override
        public PrintStream format(String format, Object... values) {
            String text = Formats.plain(format, values);
            if (text == null) {
                return super.format(format, values);
            }
            print(text);
            return this;
        }

        @Override
        public void println(String text) {
            print(String.valueOf(text).concat("\n"));
        }

        @Override
        public void println(Object value) {
            String text = String.valueOf(value);
            if (text != null && isOurFrame(text)) {
                lastLeftOut++;
                return;
            }
            if (lastLeftOut > 0 && text != null && !text.startsWith("\tat ")) {
                belowMain = lastLeftOut;
            }
            lastLeftOut = 0;
            if (belowMain > 0 && text != null && text.matches("\t+\\.\\.\\. \\d+ more")) {
                String count = text.replaceAll("\\D", "");
                text = text.replace(count, String.valueOf(Integer.parseInt(count) - belowMain));
            }
            println(text);
        }

        private static boolean isOurFrame(String line) {
            return line.startsWith("\tat ") && (line.startsWith("\tat graders.") || line.contains(".reflect.")
                    || line.contains("java.lang.Thread.run") && Thread.currentThread().getName().equals("main"));
        }
    }
}
