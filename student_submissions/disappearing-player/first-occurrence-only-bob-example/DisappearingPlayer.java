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
        System.out.println("Who is playing? Type your name.");
        return sc.nextLine();
    }

    static String askUserForAnotherGame(String name) {
        System.out.println("Type y to play again or n to stop.");
        return sc.next().equalsIgnoreCase("y") ? "y" : "n";
    }

    static char[] computerChoosesSecretWord() {
        String[] words = ("APPLE BANANA CARROT CHERRY COFFEE COOKIE PEPPER POTATO TOMATO WAFFLE "
                + "NOODLE BUTTER CHEESE MUFFIN PAPAYA SALAD PASTA ONION LENTIL CABBAGE").split(" ");
        return words[new java.util.Random().nextInt(words.length)].toCharArray();
    }

    static char[] initializeDisplayedWord(char[] secret) {
        char[] shown = new char[secret.length];
        java.util.Arrays.fill(shown, '_');
        return shown;
    }

    static boolean gameOver(char[] shown, ArrayList<Character> mistakes) {
        return String.valueOf(shown).indexOf('_') < 0 || mistakes.size() >= PARTS;
    }

    static void printPlayer(String name, ArrayList<Character> mistakes) {
        int left = PARTS - mistakes.size();
        System.out.println(left > 7 ? "  ^" : "");
        System.out.println("  O");
        System.out.println((left > 3 ? " /" : "  ") + (left > 1 ? "|" : " ") + (left > 4 ? "\\" : ""));
        System.out.println(left > 2 ? "  |" : "");
        System.out.println((left > 5 ? " /" : "  ") + (left > 6 ? " \\" : ""));
        System.out.print("Wrong so far:");
        for (char mistake : mistakes) {
            System.out.print(" " + mistake);
        }
        System.out.println();
    }

    static void showDisplayWord(char[] shown) {
        for (char letter : shown) {
            System.out.print(letter + " ");
        }
        System.out.println();
    }

    static boolean isInWord(String letter, char[] secret) {
        return String.valueOf(secret).indexOf(letter) >= 0;
    }

    static boolean isCorrectWord(String word, char[] secret) {
        return String.valueOf(secret).equals(word);
    }

    static void printCorrectLetterMessage(
            String letter, char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        int position = String.valueOf(secret).indexOf(letter);
        shown[position] = secret[position];
        System.out.println("Yes! " + name + " keeps " + (PARTS - mistakes.size()) + " parts.");
    }

    static void printIncorrectLetterMessage(
            String letter, char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        mistakes.add(letter.charAt(0));
        System.out.println("No! " + name + " is down to " + (PARTS - mistakes.size()) + " parts.");
    }

    static void printCorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        System.out.println(name + " wins!");
    }

    static void printIncorrectWordMessage(char[] shown, char[] secret, String name, ArrayList<Character> mistakes) {
        printIncorrectLetterMessage("*", shown, secret, name, mistakes);
    }

    static void printGameLosingMessage(char[] secret) {
        System.out.println("Game over. Answer: " + String.valueOf(secret));
    }
}
