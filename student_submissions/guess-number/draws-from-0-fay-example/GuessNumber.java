import java.util.Random;
import java.util.Scanner;

public class GuessNumber {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(20);
        for (int left = 5; left > 0; left--) {
            System.out.print("Guess my number: ");
            int guess = keyboard.nextInt();
            if (guess < secret) {
                System.out.println("Aim higher!");
            } else if (guess > secret) {
                System.out.println("Aim lower!");
            } else {
                System.out.println("Right, you win!");
                return;
            }
        }
        System.out.println("You lose. The answer was " + secret + ".");
    }
}
