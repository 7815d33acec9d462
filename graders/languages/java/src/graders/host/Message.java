package graders.host;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.StringTokenizer;

/** One line of the protocol in graders/driver/protocol.py. Values are taken in order; an array is an Object[]. */
final class Message {
    private static final HexFormat HEX = HexFormat.of();

    final String kind;
    private final StringTokenizer words;

    private Message(String line) {
        words = new StringTokenizer(line);
        kind = words.nextToken();
    }

    /** The messages that a file has gained since it was last read. */
    static Message[] gained(InputStream file) throws IOException {
        byte[] bytes = file.readNBytes(file.available());
        StringTokenizer lines = new StringTokenizer(new String(bytes, StandardCharsets.ISO_8859_1), "\n");
        Message[] messages = new Message[lines.countTokens()];
        for (int i = 0; i < messages.length; i++) {
            messages[i] = new Message(lines.nextToken());
        }
        return messages;
    }

    Object next() {
        String word = words.nextToken();
        String body = word.substring(1);
        return switch (word.charAt(0)) {
            case 't' -> true;
            case 'f' -> false;
            case 'i' -> Long.valueOf(body);
            case 'd' -> Double.valueOf(body);
            case 's' -> new String(HEX.parseHex(body), StandardCharsets.UTF_8);
            case 'a' -> next(new Object[Integer.parseInt(body)]);
            default -> null;
        };
    }

    String[] nextStrings() {
        return next(new String[Integer.parseInt(words.nextToken().substring(1))]);
    }

    private <T> T[] next(T[] items) {
        for (int i = 0; i < items.length; i++) {
            Array.set(items, i, next());
        }
        return items;
    }

    static String encode(String kind, Object... values) {
        StringBuilder line = new StringBuilder(kind);
        for (Object value : values) {
            append(line, value);
        }
        return line.append('\n').toString();
    }

    private static void append(StringBuilder line, Object value) {
        if (value == null) {
            line.append(" n");
        } else if (value instanceof Boolean truth) {
            line.append(truth ? " t" : " f");
        } else if (value instanceof Double || value instanceof Float) {
            line.append(" d").append(value);
        } else if (value instanceof Integer || value instanceof Long) {
            line.append(" i").append(value);
        } else if (value.getClass().isArray()) {
            line.append(" a").append(Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); i++) {
                append(line, Array.get(value, i));
            }
        } else {
            line.append(" s").append(HEX.formatHex(value.toString().getBytes(StandardCharsets.UTF_8)));
        }
    }
}
