import java.util.Scanner;

public class Figures {
    public static void main(String[] args) {
        System.out.println("Pick a size from 1 to 12:");
        int size = new Scanner(System.in).nextInt();
        for (int row = 1; row <= size; row++) {
            System.out.println(" ".repeat(size - row) + "*".repeat(row));
        }
        System.out.println();
        System.out.println("Times table");
        for (int row = 1; row <= size; row++) {
            System.out.printf("%2d |", row);
            for (int column = 1; column <= size; column++) {
                System.out.printf("%5d", row * column);
            }
            System.out.println();
        }
    }
}
