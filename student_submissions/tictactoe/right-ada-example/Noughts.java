import java.util.Scanner;

public class Noughts {
    static final char[] CELLS = "123456789".toCharArray();

    static boolean same(int first, int step) {
        return CELLS[first] == CELLS[first + step] && CELLS[first] == CELLS[first + 2 * step];
    }

    static boolean hasLine() {
        for (int i = 0; i < 3; i++) {
            if (same(3 * i, 1) || same(i, 3)) {
                return true;
            }
        }
        return same(0, 4) || same(2, 2);
    }

    static void draw() {
        for (int i = 0; i < 9; i += 3) {
            System.out.println(" " + CELLS[i] + " | " + CELLS[i + 1] + " | " + CELLS[i + 2]);
            System.out.println(i < 6 ? "---+---+---" : "");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        draw();
        for (int move = 0; move < 9; move++) {
            char player = move % 2 == 0 ? 'X' : 'O';
            System.out.println("Player " + player + ", where do you play?");
            int cell = in.nextInt() - 1;
            while (!Character.isDigit(CELLS[cell])) {
                System.out.println("Occupied! Pick another one.");
                cell = in.nextInt() - 1;
            }
            CELLS[cell] = player;
            draw();
            if (hasLine()) {
                System.out.println("Player " + player + " has won!");
                return;
            }
        }
        System.out.println("It is a tie.");
    }
}
