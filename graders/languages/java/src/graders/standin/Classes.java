package graders.standin;

import java.io.PrintStream;

/** An object of ours gives the class that it stands for. */
public final class Classes {
    private Classes() {}

    public static Class<?> Object_getClass(Object object) {
        Class<?> type = object.getClass();
        if (type == Scanner.class) {
            return java.util.Scanner.class;
        }
        boolean ours = type.getName().startsWith("graders.standin.New")
                || object instanceof PrintStream && type.getName().startsWith("graders.host.");
        return ours ? type.getSuperclass() : type;
    }
}
