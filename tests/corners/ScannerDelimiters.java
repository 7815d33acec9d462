import java.util.*;

public class ScannerDelimiters {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        System.out.print("Number: ");
        while (!in.hasNextDouble()) in.next();
        System.out.println(in.nextDouble() + "[" + in.nextLine() + "]");
        new Scanner("a,b;c").useDelimiter("[,;]").tokens().forEach(System.out::println);
        try { in.nextInt(); } catch (InputMismatchException e) { System.out.println(e + " " + in.next()); }
    }
}
