package graders.compiler;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A warm javac. Sources come on standard input and classes leave on standard output, so it opens no student's file.
 *
 * <p>A message is a count, then that many fields, each a length and its bytes. A request is a name and a text for
 * each source. A reply starts with its kind: see Javac.compile, and below. Until it is ready, `busy` is sent again and
 * again, so that the grader can look at the time used.
 */
public final class Server {
    private static final long STACK_BYTES = 16 << 20;
    private static final long BUSY_MILLIS = 50;

    private Server() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        DataInputStream in = new DataInputStream(System.in);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out, 1 << 16));
        Javac javac = new Javac();
        try {
            while (true) {
                send(out, answer(javac, receive(in), out));
            }
        } catch (EOFException done) {
            System.exit(0);
        }
    }

    private static List<?> answer(Javac javac, List<String> request, DataOutputStream out)
            throws IOException, InterruptedException {
        FutureTask<List<Object>> work = new FutureTask<>(() -> javac.compile(request));
        new Thread(null, work, "javac", STACK_BYTES).start();
        try {
            while (true) {
                try {
                    return work.get(BUSY_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException late) {
                    send(out, List.of("busy"));
                }
            }
        } catch (ExecutionException wrapper) {
            Throwable cause = wrapper;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            return cause instanceof VirtualMachineError ? List.of("large") : List.of("fault", cause);
        }
    }

    private static List<String> receive(DataInputStream in) throws IOException {
        List<String> fields = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            fields.add(new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8));
        }
        return fields;
    }

    private static void send(DataOutputStream out, List<?> fields) throws IOException {
        out.writeInt(fields.size());
        for (Object field : fields) {
            byte[] bytes = field instanceof byte[] raw ? raw : field.toString().getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.flush();
    }
}
