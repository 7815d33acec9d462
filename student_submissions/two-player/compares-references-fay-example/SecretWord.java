import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class SecretWord {
    static List<Integer> find(char letter, String secret) {
        List<Integer> places = new ArrayList<>();
        for (int n = 0; n < secret.length(); n++) {
            if (secret.charAt(n) == letter) {
                places.add(n + 1);
            }
        }
        return places;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.print("Secret word? ");
        String secret = console.next();

        for (int round = 0; round < 6; round++) {
            System.out.print("Letter? ");
            List<Integer> places = find(console.next().charAt(0), secret);
            System.out.println(places.isEmpty() ? "Not there." : "Positions: " + places);
        }

        System.out.print("Whole word? ");
        String answer = console.next();
        System.out.println(answer == secret ? "You got it!" : "Wrong word.");
    }
}
