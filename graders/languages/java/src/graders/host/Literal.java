package graders.host;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/** A list, set or map of a spec. It takes the type of the first parameter that it is passed to. */
final class Literal {
    /** What a value converts to when it cannot be of the type. */
    static final Object UNFIT = new Object();

    private final String kind;
    /** For a map, keys and values in turn. */
    private final Object[] items;
    /** What the program was given, and may have changed since. */
    private Object made;

    Literal(String kind, Object[] items) {
        this.kind = kind;
        this.items = items;
    }

    /** The value where no type is declared. */
    static Object plain(Object value) {
        return keep(value, convert(value, Object.class));
    }

    /** Note that the converted value is the one in use from now on. */
    static Object keep(Object value, Object converted) {
        if (value instanceof Literal literal) {
            literal.made = converted;
        }
        return converted;
    }

    static Object convert(Object value, Type type) {
        Class<?> raw = raw(type);
        if (value instanceof Literal literal) {
            return literal.made == null ? literal.build(type, raw) : convert(literal.made, type);
        }
        if (value == null) {
            return raw.isPrimitive() ? UNFIT : null;
        }
        if (value instanceof Number number) {
            return number(number, raw);
        }
        if (value instanceof String text && !raw.isInstance(text)) {
            return text(text, raw);
        }
        boolean boxed = value instanceof Boolean && raw == boolean.class
                || value instanceof Character && raw == char.class;
        return boxed || raw.isInstance(value) ? value : UNFIT;
    }

    private static Object number(Number number, Class<?> type) {
        boolean whole = number instanceof Long || number instanceof Integer;
        long exact = number.longValue();
        return switch (type.getName()) {
            case "int", "java.lang.Integer" -> whole && exact == (int) exact ? (Object) (int) exact : UNFIT;
            case "long", "java.lang.Long" -> whole ? (Object) exact : UNFIT;
            case "short", "java.lang.Short" -> whole && exact == (short) exact ? (Object) (short) exact : UNFIT;
            case "byte", "java.lang.Byte" -> whole && exact == (byte) exact ? (Object) (byte) exact : UNFIT;
            case "double", "java.lang.Double" -> (Object) number.doubleValue();
            case "float", "java.lang.Float" -> (Object) number.floatValue();
            case "java.math.BigDecimal" -> new BigDecimal(number.toString());
            case "java.math.BigInteger" -> whole ? BigInteger.valueOf(exact) : type.isInstance(number) ? number : UNFIT;
            default -> type.isInstance(number) ? number : UNFIT;
        };
    }

    private static Object text(String text, Class<?> type) {
        if (type == char.class || type == Character.class) {
            return text.length() == 1 ? (Object) text.charAt(0) : UNFIT;
        }
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        return type == char[].class ? text.toCharArray() : UNFIT;
    }

    private Object build(Type type, Class<?> raw) {
        boolean isMap = kind.equals("map");
        Object[] converted = new Object[items.length];
        for (int i = 0; i < items.length; i++) {
            converted[i] = convert(items[i], itemType(type, isMap ? i % 2 : 0));
            if (converted[i] == UNFIT) {
                return UNFIT;
            }
        }
        if (isMap) {
            Map<Object, Object> map =
                    raw.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
            for (int i = 0; raw.isInstance(map) && i < items.length; i += 2) {
                map.put(converted[i], converted[i + 1]);
            }
            return raw.isInstance(map) ? map : UNFIT;
        }
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), items.length);
            for (int i = 0; i < items.length; i++) {
                Array.set(array, i, converted[i]);
            }
            return array;
        }
        List<Collection<Object>> choices = kind.equals("set")
                ? List.of(new LinkedHashSet<>(), new TreeSet<>())
                : List.of(new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(),
                        new Stack<>(), new PriorityQueue<>());
        for (Collection<Object> collection : choices) {
            if (raw.isInstance(collection)) {
                for (Object item : converted) {
                    collection.add(item);
                }
                return collection;
            }
        }
        return UNFIT;
    }

    private static Type itemType(Type type, int position) {
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        if (type instanceof ParameterizedType generic && position < generic.getActualTypeArguments().length) {
            Type item = generic.getActualTypeArguments()[position];
            return item instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : item;
        }
        return raw(type).isArray() ? raw(type).getComponentType() : Object.class;
    }

    private static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof TypeVariable<?> variable) {
            return raw(variable.getBounds()[0]);
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }
}
