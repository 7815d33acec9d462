import java.io.*;
import java.util.*;

public class SavedProperties {
    public static void main(String[] args) throws Exception {
        Properties settings = new Properties();
        settings.load(new StringReader("level = 3\nname: Ada"));
        settings.setProperty("word", new Scanner(System.in).nextLine());
        System.out.println(new TreeMap<>(settings) + " " + System.getProperty("game.level", "none"));
        System.setProperty("game.level", "2");
        System.out.println(System.getProperty("file.separator") + System.lineSeparator().length());
    }
}
