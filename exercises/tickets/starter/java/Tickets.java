import java.util.Scanner;

/** The price of some cinema tickets. */
public class Tickets {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // Write your program here. To read a line: keyboard.nextLine()
        keyboard.close();
    }
}
