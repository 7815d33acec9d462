package graders.host;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringJoiner;

/** What a run does with the program. */
interface Task {
    /** What the program throws comes wrapped in an InvocationTargetException. */
    void perform(Run run) throws ReflectiveOperationException;

    /** A method as its author would recognise it. */
    static String declaration(Method method) {
        String start = Modifier.isStatic(method.getModifiers()) ? "static " : "";
        String name = start + method.getReturnType().getSimpleName() + " " + method.getName();
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (var parameter : method.getParameters()) {
            text.add(parameter.getType().getSimpleName() + " " + parameter.getName());
        }
        return text.toString();
    }
}
