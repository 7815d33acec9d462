package graders.standin;

import graders.host.Run;
import graders.host.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Commands that only tend the screen succeed on every system, and start no process. */
public final class Commands {
    private static final Pattern SCREEN = Pattern.compile(
            "(?i)(\\S*\\b(cmd(\\.exe)?|sh|bash|powershell) +[-/]c\\w* +)?(\\S*/)?"
                    + "(tput +)?(?<verb>clear|cls|reset|chcp|color|title|mode)( .*)?");
    private static final List<String> CLEARING = List.of("clear", "cls", "reset");

    private Commands() {}

    public static Process ProcessBuilder_start(ProcessBuilder builder) throws IOException {
        var screen = SCREEN.matcher(String.join(" ", builder.command()));
        if (!screen.matches()) {
            Run.current().shareTerminal();
            return builder.start();
        }
        if (CLEARING.contains(screen.group("verb")) && builder.redirectOutput() == ProcessBuilder.Redirect.INHERIT) {
            Streams.OUT.write("\033[H\033[2J".getBytes(StandardCharsets.US_ASCII));
        }
        return new Finished();
    }

    public static Process Runtime_exec(Runtime runtime, String command) throws IOException {
        return Runtime_exec(runtime, command.strip().split("\\s+"));
    }

    public static Process Runtime_exec(Runtime runtime, String[] command) throws IOException {
        return ProcessBuilder_start(new ProcessBuilder(command));
    }

    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
