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

    static String introAndGetUserName() {
        System.out.print("What is your name? ");
        String name = sc.next();
        System.out.println("Hello " + name);
        return name;
    }
    static String askUserForAnotherGame(String name) { return "n"; }
    static char[] computerChoosesSecretWord() { return new char[0]; }
    static char[] initializeDisplayedWord(char[] s) { return s; }
    static boolean gameOver(char[] d, ArrayList<Character> m) { return true; }
    static void printPlayer(String n, ArrayList<Character> m) { }
    static void showDisplayWord(char[] d) { }
    static boolean isInWord(String l, char[] s) { return false; }
    static boolean isCorrectWord(String w, char[] s) { return false; }
    static void printCorrectLetterMessage(String l, char[] d, char[] s, String n, ArrayList<Character> m) { }
    static void printIncorrectLetterMessage(String l, char[] d, char[] s, String n, ArrayList<Character> m) { }
    static void printCorrectWordMessage(char[] d, char[] s, String n, ArrayList<Character> m) { }
    static void printIncorrectWordMessage(char[] d, char[] s, String n, ArrayList<Character> m) { }
    static void printGameLosingMessage(char[] s) { }
}
