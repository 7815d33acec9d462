package graders.host;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** What chance and the clock need when there is no host: see graders/driver/plain.py. */
final class Plain {
    /** Null in a host. */
    static final String SEED = System.getenv("GRADER_SEED");

    private Plain() {}

    static Object[] draws() {
        String[] words = System.getenv("GRADER_DRAWS").split(" ");
        Object[] draws = new Object[words.length / 2];
        for (int i = 0; i < draws.length; i++) {
            draws[i] = new Object[] {Long.parseLong(words[2 * i]), Long.parseLong(words[2 * i + 1])};
        }
        return draws;
    }

    /** Through the host, if there is one. */
    static void signal(String kind, Object... values) {
        if (SEED == null) {
            Run.current().signal(kind, values);
            return;
        }
        try {
            new FileOutputStream(FileDescriptor.out).write(Message.encode("\u001e" + kind, values));
        } catch (IOException outputIsClosed) {
            // The program has closed it, and can show nothing that depends on chance.
        }
    }
}
