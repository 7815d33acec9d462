import java.util.*;

public class DeepRecursion {
    static long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

    public static void main(String[] args) throws Exception {
        System.out.println(sum(new Scanner(System.in).nextInt() * 1000));
        try { sum(-1); } catch (StackOverflowError e) { System.out.println("too deep"); }
        try { String none = null; none.length(); } catch (NullPointerException e) { System.out.println(e.getMessage()); }
        System.exit(-1);
    }
}
