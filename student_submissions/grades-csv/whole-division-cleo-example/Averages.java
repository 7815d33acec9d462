import java.io.*;
import java.util.*;

public class Averages {
    public static void main(String[] args) throws IOException {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("From: ");
        File from = new File(keyboard.nextLine());
        System.out.print("To: ");
        String to = keyboard.nextLine();
        if (!from.exists()) {
            System.out.println("File not found");
            return;
        }
        Scanner in = new Scanner(from);
        PrintWriter out = new PrintWriter(to);
        in.nextLine();
        out.println("name,average");
        int count = 0;
        for (; in.hasNextLine(); count++) {
            String[] cells = in.nextLine().split(",");
            int sum = Integer.parseInt(cells[1]) + Integer.parseInt(cells[2]) + Integer.parseInt(cells[3]);
            out.printf("%s,%.1f%n", cells[0], (double) (sum / 3));
        }
        out.close();
        System.out.println(count + " done");
    }
}
