package graders.standin;

import graders.host.Streams;
import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A console on the host's streams: it needs no terminal, and is the same on every JDK. */
public final class OurConsole implements Flushable {
    private final BufferedReader in = new BufferedReader(new InputStreamReader(Streams.IN, charset()));
    private final PrintWriter out = new PrintWriter(Streams.OUT, true, charset()) {
        // The real console flushes before it reads; this one is made anew at each call, so it holds nothing back.
        @Override
        public void write(String text, int start, int length) {
            super.write(text, start, length);
            flush();
        }
    };

    public static OurConsole System_console() {
        return new OurConsole();
    }

    /** java.lang.IO would keep one reader for all sessions. */
    public static String IO_readln() {
        return new OurConsole().readLine();
    }

    public static String IO_readln(String prompt) {
        System.out.print(prompt);
        return IO_readln();
    }

    public Reader reader() {
        return in;
    }

    public PrintWriter writer() {
        return out;
    }

    public OurConsole format(String format, Object... values) {
        out.format(format, values);
        return this;
    }

    public OurConsole format(Locale locale, String format, Object... values) {
        out.format(locale, format, values);
        return this;
    }

    public OurConsole printf(String format, Object... values) {
        return format(format, values);
    }

    public OurConsole printf(Locale locale, String format, Object... values) {
        return format(locale, format, values);
    }

    public String readLine() {
        try {
            return in.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public String readLine(Locale locale, String format, Object... values) {
        return format(locale, format, values).readLine();
    }

    public char[] readPassword() {
        String line = readLine();
        out.println();
        return line == null ? null : line.toCharArray();
    }

    public char[] readPassword(String format, Object... values) {
        return format(format, values).readPassword();
    }

    public char[] readPassword(Locale locale, String format, Object... values) {
        return format(locale, format, values).readPassword();
    }

    public Charset charset() {
        return StandardCharsets.UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {
        out.flush();
    }
}
