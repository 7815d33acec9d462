import java.util.Scanner;

/** A triangle of stars and a multiplication table. */
public class Pattern {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // Write your program here. To read a line: keyboard.nextLine()
        keyboard.close();
    }
}
