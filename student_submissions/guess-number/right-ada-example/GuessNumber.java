import java.util.Random;
import java.util.Scanner;

public class GuessNumber {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(20) + 1;
        for (int tries = 0; tries < 5; tries++) {
            System.out.print("Your guess: ");
            int guess = keyboard.nextInt();
            if (guess == secret) {
                System.out.println("Correct, you win!");
                return;
            }
            System.out.println(guess < secret ? "Go higher." : "Go lower.");
        }
        System.out.println("Out of tries. The number was " + secret + ".");
    }
}
