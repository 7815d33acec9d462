import java.util.Random;
import java.util.Scanner;

public class GuessNumber {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(20) + 1;
        int guess;
        int tries = 0;
        do {
            System.out.println("Pick a number.");
            guess = keyboard.nextInt();
            tries++;
            if (guess > secret) {
                System.out.println("Try higher.");
            } else if (guess < secret) {
                System.out.println("Try lower.");
            }
        } while (guess != secret && tries < 5);
        System.out.println(guess == secret ? "You win!" : "You lose. It was " + secret + ".");
    }
}
