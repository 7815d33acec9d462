import java.util.Scanner;

/** The body mass index, and its category. */
public class Bmi {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // Write your program here. To read a line: keyboard.nextLine()
        keyboard.close();
    }
}
