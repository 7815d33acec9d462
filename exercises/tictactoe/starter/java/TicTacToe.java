import java.util.Scanner;

/** Tic-tac-toe for two people. */
public class TicTacToe {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // Write your program here. To read a line: keyboard.nextLine()
        keyboard.close();
    }
}
