package graders.host;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a call gave back, as a term of graders/model/calls.py. */
final class Terms {
    private static final int DEEPEST = 20;

    private int room = 100_000;

    Object of(Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Double || value instanceof Float) {
            return value;
        }
        if (value instanceof Number number && value.getClass().getClassLoader() == null) {
            boolean whole = value.toString().matches("-?[0-9]{1,4000}") && !(value instanceof BigDecimal);
            return whole ? new BigInteger(value.toString()) : (Object) number.doubleValue();
        }
        if (value instanceof CharSequence || value instanceof Character) {
            return value.toString();
        }
        if (value instanceof Enum<?> constant) {
            return new Object[] {"enum", constant.name()};
        }
        int size = size(value);
        if (size < 0 || size > room || depth > DEEPEST) {
            return new Object[] {"object", value.getClass().getSimpleName()};
        }
        room -= size;
        List<Object> term = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            term.add("map");
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                term.add(new Object[] {"pair", of(entry.getKey(), depth + 1), of(entry.getValue(), depth + 1)});
            }
        } else if (value instanceof Collection<?> items) {
            term.add(value instanceof Set<?> ? "set" : "sequence");
            for (Object item : items) {
                term.add(of(item, depth + 1));
            }
        } else {
            term.add("array");
            for (int i = 0; i < size; i++) {
                term.add(of(Array.get(value, i), depth + 1));
            }
        }
        return term.toArray();
    }

    /** Of an array, a collection or a map; otherwise -1. */
    static int size(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.size();
        }
        if (value instanceof Collection<?> items) {
            return items.size();
        }
        return value.getClass().isArray() ? Array.getLength(value) : -1;
    }
}
