import java.util.*;

public class Hangman {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Secret word > ");
        String w = s.next().toLowerCase();
        String ready;
        do {
            System.out.print("Hand over the keyboard. Ready? (y/n) ");
            ready = s.next();
        } while (!ready.equalsIgnoreCase("y"));
        for (int g = 0; g < 6; g++) {
            System.out.print("Letter > ");
            char c = s.next().toLowerCase().charAt(0);
            ArrayList<Integer> at = new ArrayList<>();
            for (int i = 0; i < w.length(); i++)
                if (w.charAt(i) == c) at.add(i + 1);
            System.out.println(at.isEmpty() ? "Miss." : "Hit at " + at);
        }
        System.out.print("Whole word > ");
        System.out.println(s.next().equalsIgnoreCase(w) ? "You win!" : "You lose!");
    }
}
