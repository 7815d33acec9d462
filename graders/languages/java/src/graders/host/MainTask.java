package graders.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts the program as the `java` command does. */
final class MainTask implements Task {
    /** From this release, main need not be static nor take arguments. */
    private static final int SIMPLE_MAINS = 25;

    private final String[] arguments;

    MainTask(String[] arguments) {
        this.arguments = arguments;
    }

    @Override
    public void perform(Run run) throws ReflectiveOperationException {
        if (run.program.main == null) {
            throw run.stop("missing", "");
        }
        Class<?> owner = Class.forName(run.program.main, false, run.loader);
        Method main = null;
        String namesake = "";
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equalsIgnoreCase("main")) {
                if (!starts(method)) {
                    // The JVM lists methods in no fixed order, and the message must not vary.
                    String found = Task.declaration(method);
                    namesake = found.compareTo(namesake) > 0 ? found : namesake;
                } else if (main == null || method.getParameterCount() == 1) {
                    main = method;
                }
            }
        }
        if (main == null) {
            throw run.stop("missing", namesake);
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    private static boolean starts(Method method) {
        if (!method.getName().equals("main")) {
            return false;
        }
        boolean takesArguments = method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class;
        if (takesArguments && Modifier.isStatic(method.getModifiers())) {
            return true;
        }
        return (takesArguments || method.getParameterCount() == 0) && Runtime.version().feature() >= SIMPLE_MAINS;
    }
}
