import java.util.ArrayList;
import java.util.List;

public class BankAccount {
    private static int opened = 0;
    private final int number = ++opened;
    private final String name;
    private final List<Integer> movements = new ArrayList<>();

    public BankAccount(String name, int start) {
        this.name = name;
        movements.add(start);
    }

    public void deposit(int sum) {
        if (sum <= 0) throw new IllegalArgumentException();
        movements.add(sum);
    }

    public boolean withdraw(int sum) {
        if (sum >= getBalance()) {
            System.out.println("Not enough money!");
            return false;
        }
        return movements.add(-sum);
    }

    public int getBalance() {
        int total = 0;
        for (int movement : movements) total += movement;
        return total;
    }

    public String toString() {
        return String.format("No. %d: $%,d.00 (%s)", number, getBalance(), name);
    }
}
