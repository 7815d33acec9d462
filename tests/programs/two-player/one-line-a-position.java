import java.util.Scanner;

public class Lab3 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("First player, type the secret word");
        String secret = in.nextLine();
        for (int turn = 1; turn <= 6; turn++) {
            System.out.println("Guess #" + turn + ":");
            char c = in.nextLine().charAt(0);
            boolean seen = false;
            for (int k = 0; k < secret.length(); k++) {
                if (secret.charAt(k) == c) {
                    System.out.println("There is a " + c + " in spot " + (k + 1));
                    seen = true;
                }
            }
            if (!seen) System.out.println("Nope, no " + c);
        }
        System.out.println("Time to guess the whole word");
        if (in.nextLine().equals(secret)) System.out.println("You got it!");
        else System.out.println("Wrong, you lose.");
    }
}
