package graders.host;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** Calls a static method, in whichever class declares it. */
final class CallTask implements Task {
    private final String name;
    private final Object[] types;
    private final String returns;
    private final Object[] values;
    private final boolean reports;
    private Method method;

    CallTask(Object[] call, boolean reports) {
        name = (String) call[0];
        types = (Object[]) call[1];
        returns = (String) call[2];
        values = (Object[]) call[3];
        this.reports = reports;
    }

    /** Skip the search if an earlier call, on the same copy of the program, was to the same function. */
    void follow(CallTask earlier) {
        if (name.equals(earlier.name) && returns.equals(earlier.returns) && Arrays.equals(types, earlier.types)) {
            method = earlier.method;
        }
    }

    @Override
    public void perform(Run run) throws ReflectiveOperationException {
        if (method == null) {
            method = find(run);
            method.setAccessible(true);
        }
        Class<?>[] declared = method.getParameterTypes();
        Object[] arguments = new Object[declared.length];
        List<Object> valued = new ArrayList<>();
        for (int i = 0; i < declared.length; i++) {
            if (declared[i] == Scanner.class) {
                arguments[i] = new Scanner(System.in);
            } else if (declared[i] == graders.standin.Scanner.class) {
                arguments[i] = new graders.standin.Scanner(System.in);
            } else {
                arguments[i] = convert(values[valued.size()], declared[i]);
                valued.add(arguments[i]);
            }
        }
        Object result = method.invoke(null, arguments);
        if (reports) {
            run.signal("value", returns.equals("void") ? null : result, valued.toArray());
        }
    }

    private Method find(Run run) throws ClassNotFoundException {
        String namesake = null;
        for (String owner : run.program.classes.keySet()) {
            for (Method method : Class.forName(owner, false, run.loader).getDeclaredMethods()) {
                if (method.getName().equals(name) && fits(method)) {
                    return method;
                }
                if (method.getName().equalsIgnoreCase(name)) {
                    // The JVM lists methods in no fixed order, and the message must not vary.
                    String found = Task.declaration(method);
                    namesake = namesake == null || found.compareTo(namesake) < 0 ? found : namesake;
                }
            }
        }
        throw run.stop("missing", namesake == null ? "" : namesake);
    }

    private boolean fits(Method method) {
        Class<?>[] declared = method.getParameterTypes();
        boolean fits = Modifier.isStatic(method.getModifiers()) && declared.length == types.length;
        for (int i = 0; fits && i < declared.length; i++) {
            fits = types[i].equals(specType(declared[i]));
        }
        return fits && (returns.equals("void") || returns.equals(specType(method.getReturnType())));
    }

    private static String specType(Class<?> type) {
        if (type.isArray()) {
            return specType(type.getComponentType()) + "[]";
        }
        return switch (type.getName()) {
            case "int", "long", "java.lang.Integer", "java.lang.Long" -> "int";
            case "double", "float", "java.lang.Double", "java.lang.Float" -> "float";
            case "boolean", "java.lang.Boolean" -> "bool";
            case "char", "java.lang.Character" -> "char";
            case "java.lang.String" -> "str";
            case "java.util.Scanner", "graders.standin.Scanner" -> "input";
            default -> "";
        };
    }

    private static Object convert(Object value, Class<?> type) {
        if (value instanceof Object[] items) {
            Class<?> itemType = type.getComponentType();
            Object array = Array.newInstance(itemType, items.length);
            for (int i = 0; i < items.length; i++) {
                Array.set(array, i, convert(items[i], itemType));
            }
            return array;
        }
        return value == null || value instanceof Boolean ? value : switch (type.getName()) {
            case "int", "java.lang.Integer" -> ((Number) value).intValue();
            case "double", "java.lang.Double" -> ((Number) value).doubleValue();
            case "float", "java.lang.Float" -> ((Number) value).floatValue();
            case "char", "java.lang.Character" -> ((String) value).charAt(0);
            default -> value;
        };
    }
}
