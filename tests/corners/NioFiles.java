import java.nio.file.*;
import java.util.*;

public class NioFiles {
    public static void main(String[] args) throws Exception {
        Path folder = Files.createDirectories(Path.of("notes", "old"));
        Files.writeString(folder.resolve("a.txt"), new Scanner(System.in).nextLine() + "\n", StandardOpenOption.CREATE_NEW);
        Files.move(folder.resolve("a.txt"), Path.of("notes/b.txt"));
        try (var all = Files.walk(Path.of("notes"))) { System.out.println(all.map(Path::toString).sorted().toList()); }
        System.out.println(Files.readAllLines(Path.of("notes/b.txt")) + " " + Files.exists(Files.createTempFile("a", null)));
    }
}
