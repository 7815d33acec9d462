import java.util.Scanner;

/** One round of rock, paper, scissors. */
public class Rps {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // Write your program here. To read a line: keyboard.nextLine()
        keyboard.close();
    }
}
