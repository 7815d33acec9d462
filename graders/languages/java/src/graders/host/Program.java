package graders.host;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.LinkedHashMap;
import java.util.Map;

/** The student's compiled classes, as graders/languages/java/program.py lays them out. */
final class Program {
    private static final String STAND_IN = "graders\\.standin\\.(New|Our)?";

    /** The class to start, or null. */
    final String main;
    final boolean reachesTerminal;
    final boolean reachesProperties;
    /** By name, the likeliest owner of a function first. */
    final Map<String, Compiled> classes = new LinkedHashMap<>();

    record Compiled(String source, byte[] code) {}

    Program(String folder) throws IOException {
        try (InputStream index = new FileInputStream(new File(folder, "index"));
                InputStream code = new FileInputStream(new File(folder, "classes"))) {
            Message message = Message.gained(index)[0];
            main = (String) message.next();
            reachesTerminal = (Boolean) message.next();
            reachesProperties = (Boolean) message.next();
            for (Object item : (Object[]) message.next()) {
                Object[] entry = (Object[]) item;
                byte[] bytes = code.readNBytes(((Long) entry[2]).intValue());
                classes.put((String) entry[0], new Compiled((String) entry[1], bytes));
            }
        }
    }

    /** A fresh copy of the program, with its static fields as new. */
    ClassLoader load() {
        return new Loader();
    }

    /** The values of the signal `crashed`. */
    Object[] describe(Throwable thrown) {
        Throwable error = thrown;
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        String name = error.getClass().getSimpleName();
        String message = error.getMessage() == null ? "" : error.getMessage().replaceAll(STAND_IN, "");
        for (StackTraceElement frame : error.getStackTrace()) {
            Compiled own = classes.get(frame.getClassName());
            if (own != null && frame.getLineNumber() > 0) {
                return new Object[] {name, message, own.source, frame.getLineNumber()};
            }
        }
        return new Object[] {name, message, "", null};
    }

    private final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Compiled own = classes.get(name);
            if (own == null) {
                return Class.forName(name, false, getParent());
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, own.code, 0, own.code.length);
        }

        /** Data files are in the working folder, where one beside the source also stands under its bare name. */
        @Override
        protected URL findResource(String name) {
            for (String path = name; ; path = path.substring(path.indexOf('/') + 1)) {
                if (new File(path).exists()) {
                    try {
                        return new File(path).toURI().toURL();
                    } catch (MalformedURLException unusable) {
                        return null;
                    }
                }
                if (!path.contains("/")) {
                    return null;
                }
            }
        }
    }
}
