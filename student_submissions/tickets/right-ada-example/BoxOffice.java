import java.util.Scanner;

public class BoxOffice {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Seats are $13 each. How many would you like (1-8)?");
        String answer = in.nextLine();
        while (!answer.matches("[1-8]")) {
            System.out.println("Sorry, I cannot sell that. How many?");
            answer = in.nextLine();
        }
        System.out.println(answer + " seat(s) come to $" + 13 * Integer.parseInt(answer) + ".00");
    }
}
