import java.util.Scanner;

public class WordDuel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("First player, choose the secret: ");
        String secret = in.next();

        for (int turn = 1; turn <= 6; turn++) {
            System.out.print("Second player, try a letter: ");
            char letter = in.next().charAt(0);
            String places = "";
            for (int place = 1; place <= secret.length(); place++) {
                if (secret.charAt(place - 1) == letter) {
                    places += " " + place;
                }
            }
            System.out.println(places.isEmpty() ? "That one is not in the word." : "Found at" + places);
        }

        System.out.print("What is the word? ");
        System.out.println(in.next().equals(secret) ? "Right, you win!" : "Wrong, it was " + secret + ".");
    }
}
