import java.util.ArrayList;
import java.util.Scanner;

/** Leave main and playGame as they are, and write the methods below them. */
public class DisappearingPlayer {
    static final int PARTS = 8;
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        String name = introAndGetUserName();
        int played = 0;
        int won = 0;
        boolean again = true;
        while (again) {
            played++;
            won += playGame(name) ? 1 : 0;
            again = askUserForAnotherGame(name).equals("y");
        }
        System.out.printf("Wins and losses: %d-%d%n", won, played - won);
    }

    /** Plays one game, and returns whether it was won. */
    public static boolean playGame(String name) {
        ArrayList<Character> mistakes = new ArrayList<>();
        char[] secret = computerChoosesSecretWord();
        char[] shown = initializeDisplayedWord(secret);
        do {
            printPlayer(name, mistakes);
            showDisplayWord(shown);
            System.out.print("Letter or word? ");
            String entry = sc.next();
            if (entry.length() == 1) {
                if (isInWord(entry, secret)) {
                    printCorrectLetterMessage(entry, shown, secret, name, mistakes);
                } else {
                    printIncorrectLetterMessage(entry, shown, secret, name, mistakes);
                }
            } else if (isCorrectWord(entry, secret)) {
                printCorrectWordMessage(shown, secret, name, mistakes);
                return true;
            } else {
                printIncorrectWordMessage(shown, secret, name, mistakes);
            }
        } while (!gameOver(shown, mistakes));
        boolean survived = mistakes.size() < PARTS;
        if (!survived) {
            printGameLosingMessage(secret);
        }
        return survived;
    }

    /** Greets the player, and asks for their name. */
    static String introAndGetUserName() {
        return "";
    }

    /** Returns "y" to play again and "n" to stop. The player may answer with a capital. */
    static String askUserForAnotherGame(String name) {
        return "n";
    }

    /** One word at random, from a list of 20 or more. */
    static char[] computerChoosesSecretWord() {
        return new char[0];
    }

    /** One _ for each letter of the secret. */
    static char[] initializeDisplayedWord(char[] secret) {
        return new char[0];
    }

    /** True when no _ is left, or no body part. */
    static boolean gameOver(char[] shown, ArrayList<Character> mistakes) {
        return true;
    }

    /** Draws what is left of the player, and lists the wrong letters. */
    static void printPlayer(String name, ArrayList<Character> mistakes) {
    }

    static void showDisplayWord(char[] shown) {
    }

    static boolean isInWord(String letter, char[] secret) {
        return false;
    }

    static boolean isCorrectWord(String word, char[] secret) {
        return false;
    }

    /** Uncovers the letter wherever it stands, and says how many parts are left. */
    static void printCorrectLetterMessage(
            String letter, char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
    }

    /** Adds the letter to the mistakes, and says how many parts are left. */
    static void printIncorrectLetterMessage(
            String letter, char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
    }

    static void printCorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
    }

    /** Adds a placeholder such as '*' to the mistakes, and says how many parts are left. */
    static void printIncorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
    }

    /** Tells the secret. */
    static void printGameLosingMessage(char[] secret) {
    }
}
