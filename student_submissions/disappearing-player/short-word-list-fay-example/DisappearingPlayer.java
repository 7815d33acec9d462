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

    static final String[] WORDS = {"COMET", "GALAXY", "METEOR", "ORBIT", "ROCKET", "SATURN"};

    static String introAndGetUserName() {
        System.out.print("Your name, please: ");
        return sc.next();
    }

    static String askUserForAnotherGame(String name) {
        System.out.print("Another round, " + name + "? [y/n] ");
        return sc.next().toLowerCase();
    }

    static char[] computerChoosesSecretWord() {
        return WORDS[(int) (Math.random() * WORDS.length)].toCharArray();
    }

    static char[] initializeDisplayedWord(char[] secret) {
        return "_".repeat(secret.length).toCharArray();
    }

    static boolean gameOver(char[] shown, ArrayList<Character> mistakes) {
        return mistakes.size() == PARTS || !new String(shown).contains("_");
    }

    static void printPlayer(String name, ArrayList<Character> mistakes) {
        String[] pieces = {"  o\n", " /", "|", "\\", "\n  |", "\n /", " \\", "\n ==="};
        for (int i = 0; i < PARTS - mistakes.size(); i++) {
            System.out.print(pieces[i]);
        }
        System.out.println("\nNot in it: " + mistakes);
    }

    static void showDisplayWord(char[] shown) {
        System.out.println(shown);
    }

    static boolean isInWord(String letter, char[] secret) {
        return new String(secret).contains(letter.toUpperCase());
    }

    static boolean isCorrectWord(String word, char[] secret) {
        return word.equalsIgnoreCase(new String(secret));
    }

    static void printCorrectLetterMessage(
            String letter, char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        for (int i = 0; i < secret.length; i++) {
            if (secret[i] == letter.toUpperCase().charAt(0)) {
                shown[i] = secret[i];
            }
        }
        System.out.println("Good, " + name + ". Body parts: " + (PARTS - mistakes.size()));
    }

    static void printIncorrectLetterMessage(
            String letter, char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        mistakes.add(letter.toUpperCase().charAt(0));
        System.out.println("Bad luck, " + name + ". Body parts: " + (PARTS - mistakes.size()));
    }

    static void printCorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        System.out.println("That's the one. You win, " + name + "!");
    }

    static void printIncorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        mistakes.add('*');
        System.out.println("Not that word, " + name + ". Body parts: " + (PARTS - mistakes.size()));
    }

    static void printGameLosingMessage(char[] secret) {
        System.out.println("Gone! It was " + new String(secret) + ".");
    }
}
