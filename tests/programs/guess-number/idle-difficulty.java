import java.util.*;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int level = 0;
        while (level < 1 || level > 3) {
            System.out.print("Difficulty (1 = easy, 2 = normal, 3 = hard): ");
            level = in.nextInt();
        }
        int secret = new Random().nextInt(20) + 1;
        for (int t = 0; t < 5; t++) {
            System.out.print("Your guess: ");
            int g = in.nextInt();
            if (g == secret) {
                System.out.println("That's it, you won!");
                return;
            }
            System.out.println(g < secret ? "It is higher" : "It is lower");
        }
        System.out.println("Game over. The answer was " + secret);
    }
}
