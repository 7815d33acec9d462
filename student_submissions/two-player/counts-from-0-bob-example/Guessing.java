import java.util.Scanner;

public class Guessing {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.println("Type a word to hide:");
        char[] hidden = reader.nextLine().toCharArray();

        for (int left = 6; left > 0; left--) {
            System.out.println("Pick a letter:");
            char pick = reader.nextLine().charAt(0);
            boolean seen = false;
            for (int k = 0; k < hidden.length; k++) {
                if (hidden[k] == pick) {
                    System.out.println("It is in position " + k);
                    seen = true;
                }
            }
            if (!seen) {
                System.out.println("Not found.");
            }
        }

        System.out.println("Name the word:");
        if (reader.nextLine().equals(new String(hidden))) {
            System.out.println("Well done, you win.");
        } else {
            System.out.println("Bad luck, you lose.");
        }
    }
}
