package graders.standin;

import java.util.ArrayList;
import java.util.Formattable;
import java.util.List;
import java.util.Locale;

/** The JDK's Formatter loads regular expressions, method handles and locale data. Most formats need none of them. */
public final class Formats {
    private Formats() {}

    public static String String_format(String format, Object... values) {
        String text = plain(format, values);
        return text != null ? text : String.format(format, values);
    }

    public static String String_formatted(String format, Object... values) {
        String text = plain(format, values);
        return text != null ? text : format.formatted(values);
    }

    /** The text, or null if it takes more than bare %s, %d, %c, %n and %%, or a value of the program's own class. */
    public static String plain(String format, Object[] values) {
        if (format == null || values == null || !Locale.US.equals(Locale.getDefault(Locale.Category.FORMAT))) {
            return null;
        }
        List<Object> parts = new ArrayList<>();
        int from = 0;
        int used = 0;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', from)) {
            parts.add(format.substring(from, at));
            char conversion = at + 1 < format.length() ? format.charAt(at + 1) : 0;
            if (conversion == 'n' || conversion == '%') {
                parts.add(conversion == 'n' ? System.lineSeparator() : "%");
            } else if (used < values.length && isPlain(conversion, values[used])) {
                parts.add(values[used++]);
            } else {
                return null;
            }
            from = at + 2;
        }
        // Only now, so that no toString runs twice.
        StringBuilder text = new StringBuilder();
        for (Object part : parts) {
            text.append(part);
        }
        return text.append(format.substring(from)).toString();
    }

    private static boolean isPlain(char conversion, Object value) {
        return switch (conversion) {
            case 'd' -> value instanceof Integer || value instanceof Long;
            case 'c' -> value instanceof Character;
            case 's' -> value == null || value.getClass().getClassLoader() == null && !(value instanceof Formattable);
            default -> false;
        };
    }
}
