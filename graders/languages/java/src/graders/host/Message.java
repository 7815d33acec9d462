package graders.host;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of the protocol in graders/driver/protocol.py. Values are taken in order; an array is an Object[].
 *
 * <p>The loops are plain because this mostly runs interpreted, where the JDK's helpers cost many calls for each byte.
 */
final class Message {
    private static final char[] DIGITS = "0123456789abcdef".toCharArray();

    final String kind;
    private final byte[] bytes;
    /** Where the next word starts. */
    private int at;

    private Message(byte[] bytes, int start) {
        this.bytes = bytes;
        at = start;
        kind = text(start, skipWord());
    }

    /** The messages that a file has gained since it was last read. */
    static Message[] gained(InputStream file) throws IOException {
        byte[] bytes = new byte[file.available()];
        file.readNBytes(bytes, 0, bytes.length);
        List<Message> messages = new ArrayList<>();
        for (int start = 0, i = 0; i < bytes.length; i++) {
            if (bytes[i] == '\n') {
                messages.add(new Message(bytes, start));
                start = i + 1;
            }
        }
        return messages.toArray(new Message[0]);
    }

    Object next() {
        int start = at + 1;
        int end = skipWord();
        return switch (bytes[start - 1]) {
            case 't' -> Boolean.TRUE;
            case 'f' -> Boolean.FALSE;
            case 'i' -> whole(text(start, end));
            case 'd' -> Double.valueOf(text(start, end));
            case 's' -> fromHex(start, end);
            case 'a' -> nextArray(start, end);
            default -> null;
        };
    }

    private static Object whole(String digits) {
        try {
            return Long.valueOf(digits);
        } catch (NumberFormatException tooLong) {
            return new BigInteger(digits);
        }
    }

    String[] nextStrings() {
        Object[] items = (Object[]) next();
        String[] strings = new String[items.length];
        System.arraycopy(items, 0, strings, 0, items.length);
        return strings;
    }

    private Object[] nextArray(int start, int end) {
        int length = 0;
        for (int i = start; i < end; i++) {
            length = 10 * length + bytes[i] - '0';
        }
        Object[] items = new Object[length];
        for (int i = 0; i < length; i++) {
            items[i] = next();
        }
        return items;
    }

    /** Returns where the word ends. */
    private int skipWord() {
        int end = at;
        while (bytes[end] > ' ') {
            end++;
        }
        at = end + 1;
        return end;
    }

    private String text(int start, int end) {
        return new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
    }

    private String fromHex(int start, int end) {
        byte[] utf8 = new byte[(end - start) / 2];
        for (int i = 0, from = start; from < end; i++) {
            int high = bytes[from++];
            int low = bytes[from++];
            utf8[i] = (byte) (high - (high < 'a' ? '0' : 'a' - 10) << 4 | low - (low < 'a' ? '0' : 'a' - 10));
        }
        return new String(utf8, StandardCharsets.UTF_8);
    }

    static byte[] encode(String start, Object... values) {
        StringBuilder line = new StringBuilder(128).append(start);
        for (Object value : values) {
            append(line, value);
        }
        return line.append('\n').toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void append(StringBuilder line, Object value) {
        if (value == null) {
            line.append(" n");
        } else if (value instanceof Boolean truth) {
            line.append(truth ? " t" : " f");
        } else if (value instanceof Double || value instanceof Float) {
            line.append(" d").append(value);
        } else if (value instanceof Integer || value instanceof Long || value instanceof BigInteger) {
            line.append(" i").append(value);
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            line.append(" a").append(length);
            for (int i = 0; i < length; i++) {
                append(line, Array.get(value, i));
            }
        } else {
            line.append(toHexWord(value.toString()));
        }
    }

    private static char[] toHexWord(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        char[] word = new char[2 + 2 * utf8.length];
        word[0] = ' ';
        word[1] = 's';
        int to = 2;
        for (byte one : utf8) {
            word[to++] = DIGITS[one >> 4 & 15];
            word[to++] = DIGITS[one & 15];
        }
        return word;
    }
}
