import java.util.Scanner;

public class WordGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Who is guessing today? ");
        String who = kb.nextLine();
        System.out.println("Look away, " + who + "!");
        System.out.print("Enter a word: ");
        String word = kb.nextLine();
        for (int a = 0; a < 6; a++) {
            System.out.print("Enter a letter: ");
            char ch = kb.nextLine().charAt(0);
            if (word.indexOf(ch) < 0) System.out.print("no letter " + ch);
            else System.out.print("at position");
            for (int b = 0; b < word.length(); b++)
                if (word.charAt(b) == ch) System.out.print(" " + (b + 1));
            System.out.println();
        }
        System.out.print("Enter your solution: ");
        if (kb.nextLine() == word) System.out.println("Correct, " + who);
        else System.out.println("Incorrect, " + who);
    }
}
