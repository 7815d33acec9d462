package graders.compiler;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory. Nothing of one program is kept for the next. */
final class Javac {
    /** Names of variables and parameters make better messages; inline concatenation needs no slow bootstrap. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-parameters", "-Xlint:none", "-nowarn", "-XDstringConcat=inline");
    private static final List<String> BASE_ONLY = List.of("--limit-modules", "java.base");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager jdk;

    Javac() throws IOException {
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        Stream<String> jars = Stream.of(System.getProperty("graders.jars", "").split(File.pathSeparator));
        files.setLocation(StandardLocation.CLASS_PATH, jars.filter(jar -> !jar.isEmpty()).map(File::new).toList());
        jdk = new JdkFiles(files);
    }

    /** "classes" then the source and the bytes of each; or "errors" then the source, line, column and text of each. */
    List<Object> compile(List<String> namesAndTexts) {
        // Setting up every module of the JDK costs more than compiling a small program, and few need a second one.
        List<Object> reply = compile(namesAndTexts, BASE_ONLY);
        return reply.get(0).equals("errors") ? compile(namesAndTexts, List.of()) : reply;
    }

    private List<Object> compile(List<String> namesAndTexts, List<String> moreOptions) {
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(moreOptions);
        List<Source> sources = new ArrayList<>();
        for (int i = 0; i < namesAndTexts.size(); i += 2) {
            sources.add(new Source(namesAndTexts.get(i), namesAndTexts.get(i + 1)));
        }
        List<Object> reply = new ArrayList<>(List.of("classes"));
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        if (compiler.getTask(Writer.nullWriter(), new Output(jdk, reply), said, options, null, sources).call()) {
            return reply;
        }
        reply = new ArrayList<>(List.of("errors"));
        for (Diagnostic<? extends JavaFileObject> error : said.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR && error.getSource() instanceof Source source) {
                int position = (int) Math.max(0, error.getPosition());
                int column = position - source.text.lastIndexOf('\n', position - 1) - 1;
                reply.addAll(List.of(source.name, error.getLineNumber(), column, error.getMessage(Locale.ROOT)));
            }
        }
        // javac fails without a word when it runs out of stack or memory.
        return reply.size() > 1 ? reply : List.of("large");
    }

    private static final class Source extends SimpleJavaFileObject {
        final String name;
        final String text;

        Source(String name, String text) {
            super(URI.create("source:/" + identifier(name) + ".java"), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        /** A file that declares no class gives its name to the implicit one. */
        private static String identifier(String path) {
            String stem = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.')).replaceAll("\\W", "_");
            return SourceVersion.isName(stem) ? stem : "_" + stem + "_";
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A public class may stand in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<Object> reply;

        Output(JavaFileManager jdk, List<Object> reply) {
            super(jdk);
            this.reply = reply;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("class:/output"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            reply.addAll(List.of(((Source) from).name, toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
