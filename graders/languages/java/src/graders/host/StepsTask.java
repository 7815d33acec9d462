package graders.host;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Takes the steps of a `steps` request, and signals what came of each. Terms are as in graders/model/calls.py. */
final class StepsTask implements Task {
    private static final Object[] VOID = {"void"};

    private final Object[] steps;
    private final Map<String, Object> variables = new HashMap<>();
    private Members members;

    StepsTask(Object[] steps) {
        this.steps = steps;
    }

    @Override
    public void perform(Run run) throws ReflectiveOperationException {
        members = new Members(run);
        for (Object step : steps) {
            try {
                Object value = value(step);
                run.signal("gave", new Object[] {value == VOID ? VOID : new Terms().of(Literal.plain(value), 0)});
            } catch (Members.Absent absent) {
                run.signal("absent", (Object[]) absent.values);
            } catch (InvocationTargetException wrapper) {
                if (wrapper.getCause() instanceof Error error && !(error instanceof AssertionError)) {
                    throw wrapper;
                }
                raised(run, wrapper.getCause());
            } catch (RuntimeException error) { // from the program's toString, equals or collection
                raised(run, error);
            }
        }
    }

    private static void raised(Run run, Throwable error) {
        List<String> names = new ArrayList<>();
        for (Class<?> type = error.getClass(); type != null; type = type.getSuperclass()) {
            names.add(type.getSimpleName());
        }
        Object[] values = run.program.describe(error);
        values[0] = names.toArray();
        run.signal("raised", values);
    }

    private Object value(Object written) throws ReflectiveOperationException {
        if (!(written instanceof Object[] term)) {
            return written instanceof Long whole && whole == whole.intValue() ? (Object) whole.intValue() : written;
        }
        switch ((String) term[0]) {
            case "map":
                List<Object> items = new ArrayList<>();
                for (int i = 1; i < term.length; i++) {
                    items.addAll(Arrays.asList(values((Object[]) term[i], 1)));
                }
                return new Literal("map", items.toArray());
            case "name":
                return variables.containsKey(term[1]) ? variables.get(term[1]) : members.named((String) term[1]);
            case "let":
                variables.put((String) term[1], value(term[2]));
                return VOID;
            case "call":
                Object[] arguments = values(term, 2);
                return invoke(members.function((String) term[1], arguments), null, arguments);
            case "list", "tuple", "set":
                return new Literal((String) term[0], values(term, 1));
            default:
                return applied(term, Literal.plain(value(term[1])));
        }
    }

    /** A term whose first part is the object that it is about. */
    private Object applied(Object[] term, Object target) throws ReflectiveOperationException {
        boolean isArray = target != null && target.getClass().isArray();
        switch ((String) term[0]) {
            case "method":
                return call(target, (String) term[2], values(term, 3));
            case "field":
                return members.field(target, (String) term[2]).get(target);
            case "set-field":
                Field field = members.field(target, (String) term[2]);
                Object value = value(term[3]);
                field.set(target, Literal.keep(value, Literal.convert(value, field.getGenericType())));
                return VOID;
            case "str":
                return String.valueOf(target);
            case "equals":
                return Objects.equals(target, Literal.plain(value(term[2])));
            case "len":
                String measure = target instanceof CharSequence ? "length" : "size";
                return isArray ? Array.getLength(target) : call(target, measure);
            case "index":
                Object key = value(term[2]);
                String getter = target instanceof String ? "charAt" : "get";
                return isArray ? Array.get(target, (Integer) key) : call(target, getter, key);
            default:
                Object whole = Literal.plain(value(term[2]));
                return call(whole, whole instanceof Map<?, ?> ? "containsKey" : "contains", target);
        }
    }

    private Object call(Object target, String name, Object... values) throws ReflectiveOperationException {
        return invoke(members.method(target, name, values), target, values);
    }

    private static Object invoke(Executable member, Object target, Object[] values)
            throws ReflectiveOperationException {
        Object result = Members.invoke(member, target, values);
        return member instanceof Method method && method.getReturnType() == void.class ? VOID : result;
    }

    private Object[] values(Object[] term, int first) throws ReflectiveOperationException {
        Object[] values = new Object[term.length - first];
        for (int i = first; i < term.length; i++) {
            values[i - first] = value(term[i]);
        }
        return values;
    }
}
