import java.util.Scanner;

public class Test {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int secret = 7; // make random later
        int g = -1;
        while (g != secret) {
            System.out.print("guess: ");
            g = sc.nextInt();
            if (g < secret) System.out.println("higher");
            if (g > secret) System.out.println("lower");
        }
        System.out.println("correct, you win");
    }
}
