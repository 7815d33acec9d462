package graders.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;

/** Remembers what the JDK's packages hold, which javac asks at each compile. It keeps nothing of a program. */
final class JdkFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<List<Object>, List<JavaFileObject>> listings = new HashMap<>();
    private final Map<JavaFileObject, String> names = new IdentityHashMap<>();

    JdkFiles(JavaFileManager files) {
        super(files);
    }

    @Override
    public Iterable<JavaFileObject> list(Location where, String name, Set<Kind> kinds, boolean recurse)
            throws IOException {
        List<Object> question = List.of(where, name, Set.copyOf(kinds), recurse);
        List<JavaFileObject> files = listings.get(question);
        if (files == null) {
            files = new ArrayList<>();
            for (JavaFileObject file : super.list(where, name, kinds, recurse)) {
                files.add(file);
                names.put(file, super.inferBinaryName(where, file));
            }
            if (!files.isEmpty()) { // else the name may be a program's own
                listings.put(question, files);
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location where, JavaFileObject file) {
        String name = names.get(file);
        return name != null ? name : super.inferBinaryName(where, file);
    }
}
