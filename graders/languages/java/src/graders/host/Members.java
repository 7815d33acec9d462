package graders.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Finds the program's classes and their members by name, and calls the one that the arguments fit best. */
final class Members {
    private final List<Class<?>> classes = new ArrayList<>();

    /** The values are those of the signal `absent`. */
    static final class Absent extends ReflectiveOperationException {
        private static final long serialVersionUID = 1;
        final String[] values;

        Absent(String... values) {
            this.values = values;
        }
    }

    Members(Run run) throws ClassNotFoundException {
        for (String name : run.program.classes.keySet()) {
            classes.add(Class.forName(name, false, run.loader));
        }
    }

    Class<?> named(String name) throws Absent {
        for (Class<?> type : classes) {
            if (type.getSimpleName().equals(name)) {
                return type;
            }
        }
        throw new Absent("class", name, "", "");
    }

    /** A constructor if the name has a capital, else a static method of whichever class declares it. */
    Executable function(String name, Object[] values) throws Absent {
        if (Character.isUpperCase(name.charAt(0))) {
            Class<?> type = named(name);
            boolean concrete = !Modifier.isAbstract(type.getModifiers());
            List<Executable> all = concrete ? List.of(type.getDeclaredConstructors()) : List.of();
            return best(all, values, 0, Modifier.PRIVATE, "constructor", name, name);
        }
        List<Executable> all = new ArrayList<>();
        for (Class<?> type : classes) {
            all.addAll(List.of(type.getDeclaredMethods()));
        }
        return best(all, values, Modifier.STATIC, 0, "function", name, "");
    }

    /** The target is an object, or a class for a static method. */
    Executable method(Object target, String name, Object[] values) throws Absent {
        List<Executable> all = new ArrayList<>();
        for (Class<?> type : lineage(typeOf(target))) {
            all.addAll(List.of(type.getDeclaredMethods()));
        }
        int needed = target instanceof Class<?> ? Modifier.STATIC : 0;
        return best(all, values, needed, Modifier.PRIVATE, "method", name, typeOf(target).getSimpleName());
    }

    Field field(Object target, String name) throws Absent {
        for (Class<?> type : lineage(typeOf(target))) {
            for (Field field : type.getDeclaredFields()) {
                boolean reachable = !(target instanceof Class<?>) || Modifier.isStatic(field.getModifiers());
                if (isNamed(field.getName(), name) && reachable && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        throw new Absent("field", name, typeOf(target).getSimpleName(), "");
    }

    static Object invoke(Executable member, Object target, Object[] values) throws ReflectiveOperationException {
        Object[] arguments = arguments(member, values);
        for (int i = 0; i < values.length && !member.isVarArgs(); i++) {
            // A list that is passed twice is one list.
            Object converted = Literal.convert(values[i], member.getParameters()[i].getParameterizedType());
            arguments[i] = Literal.keep(values[i], converted);
        }
        return member instanceof Method method
                ? method.invoke(target, arguments)
                : ((Constructor<?>) member).newInstance(arguments);
    }

    private static Class<?> typeOf(Object target) {
        return target == null ? Void.class : target instanceof Class<?> type ? type : target.getClass();
    }

    private static List<Class<?>> lineage(Class<?> type) {
        List<Class<?>> all = new ArrayList<>();
        for (Class<?> one = type; one != null; one = one.getSuperclass()) {
            all.add(one);
        }
        for (int i = 0; i < all.size(); i++) {
            all.addAll(List.of(all.get(i).getInterfaces()));
        }
        return all;
    }

    private static Executable best(
            List<Executable> all, Object[] values, int needed, int barred, String kind, String name, String owner)
            throws Absent {
        Executable best = null;
        String namesake = "";
        for (Executable member : all) {
            boolean named = member instanceof Constructor<?> || isNamed(member.getName(), name);
            boolean nearly = member.getName().replace("_", "").equalsIgnoreCase(name.replace("_", ""));
            if (member.isSynthetic() || !named && !nearly) {
                continue;
            }
            boolean allowed = (member.getModifiers() & (needed | barred)) == needed;
            if (named && allowed && arguments(member, values) != null && member.trySetAccessible()) {
                best = best == null || isBetter(member, best, values) ? member : best;
            } else if (namesake.isEmpty() || declaration(member).compareTo(namesake) < 0) {
                namesake = declaration(member); // the JVM lists members in no fixed order
            }
        }
        if (best == null) {
            throw new Absent(kind, name, owner, namesake);
        }
        return best;
    }

    /** Of two that fit as well, the one of the class that was listed first, and then the first by its text. */
    private static boolean isBetter(Executable member, Executable best, Object[] values) {
        int difference = distance(member, values) - distance(best, values);
        boolean siblings = member.getDeclaringClass() == best.getDeclaringClass();
        return difference < 0 || difference == 0 && siblings && member.toString().compareTo(best.toString()) < 0;
    }

    /** Among overloads, 2 goes to an int before a long and to a long before a double, and "a" to a String. */
    private static int distance(Executable member, Object[] values) {
        int distance = member.isVarArgs() ? 100 : 0;
        for (int i = 0; i < values.length && !member.isVarArgs(); i++) {
            Class<?> type = member.getParameterTypes()[i];
            while (type.isArray()) {
                type = type.getComponentType();
            }
            distance += switch (type.getSimpleName()) {
                case "int", "String" -> 0;
                case "long", "Integer", "Long" -> 1;
                case "double", "Double" -> 3;
                case "float", "Float", "char", "short", "byte" -> 4;
                case "Object" -> 5;
                default -> values[i] != null && values[i].getClass() == type ? 0 : 2;
            };
        }
        return distance;
    }

    /** Null if the values do not fit. */
    private static Object[] arguments(Executable member, Object[] values) {
        Parameter[] parameters = member.getParameters();
        Object[] arguments = converted(parameters, values);
        int last = parameters.length - 1;
        if (arguments != null || !member.isVarArgs() || values.length < last) {
            return arguments;
        }
        Object[] gathered = Arrays.copyOf(values, parameters.length);
        gathered[last] = new Literal("list", Arrays.copyOfRange(values, last, values.length));
        return converted(parameters, gathered);
    }

    private static Object[] converted(Parameter[] parameters, Object[] values) {
        Object[] arguments = new Object[values.length];
        for (int i = 0; i < values.length && i < parameters.length; i++) {
            arguments[i] = Literal.convert(values[i], parameters[i].getParameterizedType());
            if (arguments[i] == Literal.UNFIT) {
                return null;
            }
        }
        return parameters.length == values.length ? arguments : null;
    }

    /** As the spec writes it, or word_counts as wordCounts. */
    private static boolean isNamed(String declared, String name) {
        StringBuilder camel = new StringBuilder(name);
        for (int at = camel.indexOf("_", 1); at > 0 && at + 1 < camel.length(); at = camel.indexOf("_", at + 1)) {
            camel.replace(at, at + 2, String.valueOf(Character.toUpperCase(camel.charAt(at + 1))));
        }
        return declared.equals(name) || declared.contentEquals(camel);
    }

    private static String declaration(Executable member) {
        String start = Modifier.isPrivate(member.getModifiers()) ? "private " : "";
        if (member instanceof Method method) {
            return start + Task.declaration(method);
        }
        StringJoiner text = new StringJoiner(", ", start + member.getDeclaringClass().getSimpleName() + "(", ")");
        for (Parameter parameter : member.getParameters()) {
            text.add(parameter.getType().getSimpleName() + " " + parameter.getName());
        }
        return text.toString();
    }
}
