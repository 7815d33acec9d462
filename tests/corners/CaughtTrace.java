import java.util.*;

public class CaughtTrace {
    static int parse(String text) {
        try { return Integer.parseInt(text); } catch (NumberFormatException e) { throw new IllegalStateException("bad", e); }
    }

    public static void main(String[] args) throws Exception {
        try {
            parse(new Scanner(System.in).next() + "x");
        } catch (IllegalStateException e) {
            e.printStackTrace(System.out);
            System.out.println(e.getStackTrace()[0].getMethodName());
        }
    }
}
