import java.util.Scanner;

public class BodyMass {
    static String category(double index) {
        if (index < 18.5) {
            return "UNDERWEIGHT";
        }
        if (index < 25) {
            return "NORMAL";
        }
        return index < 30 ? "OVERWEIGHT" : "OBESE";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("How many kilos do you weigh?");
        double kilos = Double.parseDouble(in.nextLine());
        System.out.println("How tall are you, in metres?");
        double metres = Double.parseDouble(in.nextLine());
        double index = kilos / (metres * metres);
        System.out.printf("You are %s, with an index of %.1f.%n", category(index), index);
    }
}
