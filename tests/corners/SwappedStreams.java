import java.io.*;
import java.util.*;

public class SwappedStreams {
    public static void main(String[] args) throws Exception {
        PrintStream screen = System.out;
        InputStream keys = System.in;
        ByteArrayOutputStream caught = new ByteArrayOutputStream();
        System.setOut(new PrintStream(caught, true));
        System.setIn(new ByteArrayInputStream("canned\n".getBytes()));
        System.out.println(new Scanner(System.in).nextLine());
        System.setOut(screen);
        screen.println(caught.toString().trim() + " " + new Scanner(keys).nextLine());
        screen.print(new char[] {'o', 'k'});
        screen.append('!').println(1.0f / 3);
    }
}
