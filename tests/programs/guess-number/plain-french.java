import java.util.Scanner;

public class Devine {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = (int) (Math.random() * 20) + 1;
        int essais = 0, x;
        do {
            System.out.print("Votre nombre : ");
            x = sc.nextInt();
            essais++;
            if (x < n) System.out.println("Plus grand (higher)");
            if (x > n) System.out.println("Plus petit (lower)");
        } while (x != n && essais < 5);
        if (x == n) System.out.println("Bravo, vous avez gagné !");
        else System.out.println("Perdu ! Le nombre était " + n);
    }
}
