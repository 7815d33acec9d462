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
        System.out.println("What is your name?");
        String name = sc.next();
        System.out.println("Type START when you want to begin");
        while (!sc.next().equalsIgnoreCase("start")) System.out.println("Type START");
        return name;
    }
    static String askUserForAnotherGame(String name) {
        System.out.println("Would you like a new game? (y or n)");
        return sc.next().equals("n") ? "n" : "y";
    }
    static char[] computerChoosesSecretWord() {
        String[] words = {"ROCKET", "RABBIT", "ELEPHANT", "CLOUD", "WINDOW", "PIANO", "LADDER", "NEEDLE",
            "PILLOW", "TURTLE", "PENCIL", "SANDWICH", "MOUNTAIN", "UMBRELLA", "SNAKE", "LANTERN",
            "JACKET", "FOREST", "SPIDER", "PUMPKIN", "DOLPHIN"};
        return words[(int) (Math.random() * words.length)].toCharArray();
    }
    static char[] initializeDisplayedWord(char[] secret) { return "_".repeat(secret.length).toCharArray(); }
    static boolean gameOver(char[] shown, ArrayList<Character> m) {
        return m.size() == PARTS || !new String(shown).contains("_");
    }
    static void printPlayer(String name, ArrayList<Character> m) {
        String[] body = {" O\n", "/", "|", "\\\n", " #\n", "/", " \\\n", "~~~"};
        for (int i = 0; i < PARTS - m.size(); i++) System.out.print(body[i]);
        System.out.println("\nWrong guesses: " + m);
    }
    static void showDisplayWord(char[] shown) {
        for (char c : shown) System.out.print(c + " ");
        System.out.println();
    }
    static boolean isInWord(String l, char[] secret) { return new String(secret).contains(l.toUpperCase()); }
    static boolean isCorrectWord(String w, char[] secret) { return new String(secret).equalsIgnoreCase(w); }
    static void left(String start, String name, ArrayList<Character> m) {
        System.out.println(start + " " + name + ", you have " + (PARTS - m.size()) + " body parts left.");
    }
    static void printCorrectLetterMessage(String l, char[] shown, char[] secret, String name, ArrayList<Character> m) {
        for (int i = 0; i < secret.length; i++)
            if (secret[i] == l.toUpperCase().charAt(0)) shown[i] = secret[i];
        left("Good one!", name, m);
    }
    static void printIncorrectLetterMessage(String l, char[] shown, char[] secret, String name, ArrayList<Character> m) {
        m.add(l.toUpperCase().charAt(0));
        left("Not in the word.", name, m);
    }
    static void printCorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> m) {
        System.out.println("That's the word, " + name + ", you won!");
    }
    static void printIncorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> m) {
        m.add('*');
        left("Wrong word.", name, m);
    }
    static void printGameLosingMessage(char[] secret) { System.out.println("Gone! The word: " + String.valueOf(secret)); }
}
