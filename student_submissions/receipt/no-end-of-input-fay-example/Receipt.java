import java.io.File;
import java.io.FileNotFoundException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;

public class Receipt {
    static String money(double amount) {
        return String.format(Locale.ROOT, "%.2f", amount);
    }

    public static void main(String[] args) {
        double rate = args.length == 0 ? 20 : Double.parseDouble(args[0]);
        Map<String, Double> prices = new HashMap<>();
        try (Scanner list = new Scanner(new File("prices.txt"))) {
            while (list.hasNext()) {
                prices.put(list.next(), Double.parseDouble(list.next()));
            }
        } catch (FileNotFoundException missing) {
            System.out.println("No price list.");
            System.exit(2);
        }

        Scanner keyboard = new Scanner(System.in);
        double total = 0;
        while (true) {
            System.out.print("Item: ");
            String line = keyboard.nextLine();
            if (line.equals("done")) {
                break;
            }
            String[] parts = line.split(" ");
            int quantity = Integer.parseInt(parts[1]);
            if (prices.containsKey(parts[0])) {
                double cost = prices.get(parts[0]) * (quantity >= 10 ? quantity - 1 : quantity);
                System.out.println(quantity + " x " + parts[0] + " = " + money(cost));
                total += cost;
            } else {
                System.out.println("Unknown item: " + parts[0]);
            }
        }
        System.out.println();
        System.out.println("Total: " + money(total));
        System.out.println("Tax: " + money(total * rate / 100));
    }
}
