import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("word?");
        String w = sc.next();
        for (int i = 0; i < 6; i++) {
            System.out.println("letter?");
            String g = sc.next();
            int n = 0;
            for (int j = 0; j < w.length(); j++) {
                if (w.substring(j, j + 1).equals(g)) { System.out.println("position " + (j + 1)); n++; }
            }
            if (n == 0) System.out.println("no " + g);
        }
        // ran out of time for the last part
    }
}
