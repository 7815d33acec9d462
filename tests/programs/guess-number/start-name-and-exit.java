import java.util.Random;
import java.util.Scanner;

public class NumberGame {
    static Scanner kb = new Scanner(System.in);

    static String ask(String text) {
        System.out.print(text);
        return kb.nextLine().trim();
    }

    public static void main(String[] args) {
        while (!ask("Write START to play: ").equalsIgnoreCase("start")) { }
        String nick = ask("Nickname: ");
        int secret = 1 + new Random().nextInt(20);
        int guess = 0;
        for (int i = 0; i < 5 && guess != secret; i++) {
            guess = Integer.parseInt(ask(nick + "> "));
            if (guess < secret) System.out.println("HIGHER");
            else if (guess > secret) System.out.println("LOWER");
        }
        System.out.println(guess == secret ? "YOU WIN" : "YOU LOSE, IT WAS " + secret);
        ask("Press Enter to close");
    }
}
