import java.util.Scanner;

public class CashPoint {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int funds = 100;
        while (true) {
            System.out.println("[1] Pay in  [2] Take out  [3] See funds  [4] Leave");
            int choice = in.nextInt();
            if (choice == 4) {
                System.out.println("Goodbye!");
                return;
            } else if (choice == 3) {
                System.out.println("You have $" + funds + ".00");
            } else if (choice == 1 || choice == 2) {
                System.out.println("How much?");
                int amount = in.nextInt();
                int after = choice == 1 ? funds + amount : funds - amount;
                if (amount > 0 && after >= 0) {
                    funds = after;
                    System.out.println("Done.");
                } else {
                    System.out.println("Sorry, that amount is not allowed.");
                }
            } else {
                System.out.println("There is no such option.");
            }
        }
    }
}
