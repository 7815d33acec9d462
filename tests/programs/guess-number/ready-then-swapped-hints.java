import java.util.*;

public class HiLo {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Are you ready? (yes/no)");
        if (!s.next().startsWith("y")) return;
        int num = new Random().nextInt(20) + 1;
        for (int i = 1; i <= 5; i++) {
            System.out.println("Guess my number");
            int g = s.nextInt();
            if (g > num) System.out.println("Go higher");
            else if (g < num) System.out.println("Go lower");
            else {
                System.out.println("You won");
                System.exit(0);
            }
        }
        System.out.println("You lost, it was " + num);
    }
}
