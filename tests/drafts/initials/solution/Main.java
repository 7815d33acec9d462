import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        System.out.print("Full name: ");
        String out = "";
        int n = 0;
        for (String w : new Scanner(System.in).nextLine().trim().split(" +")) {
            out += Character.toUpperCase(w.charAt(0));
            n += w.length();
        }
        System.out.println("Initials: " + out);
        System.out.println("Letters: " + n);
    }
}
