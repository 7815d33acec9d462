import java.util.*;

public class InitOrder {
    static { System.out.println("outer first"); }

    static class Late {
        static final Integer VALUE = 4;

        static { System.out.println("inner when needed"); }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new Scanner(System.in).nextInt() + Late.VALUE);
        assert false : "assertions are off";
        System.out.println(Thread.currentThread().getName() + " " + Thread.currentThread().isDaemon() + " " + args.length);
    }
}
