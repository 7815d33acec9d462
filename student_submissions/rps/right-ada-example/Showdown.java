import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Showdown {
    public static void main(String[] args) {
        List<String> hands = List.of("scissors", "rock", "paper");
        System.out.println("Rock, paper or scissors?");
        int yours = hands.indexOf(new Scanner(System.in).nextLine());
        int mine = new Random().nextInt(3);
        System.out.println("The computer shows " + hands.get(mine).toUpperCase() + "!");
        if (yours == mine) {
            System.out.println("It is a draw.");
        } else if (yours == (mine + 1) % 3) {
            System.out.println("Well done, you won!");
        } else {
            System.out.println("The computer wins.");
        }
    }
}
