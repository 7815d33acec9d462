import java.util.*;

public class UncaughtHandler {
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> System.out.println(thread.getName() + ": " + error));
        int[] cells = new int[2];
        cells[new Scanner(System.in).nextInt()] = 1;
    }
}
