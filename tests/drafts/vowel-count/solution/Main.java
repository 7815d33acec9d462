import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        System.out.print("Enter text: ");
        String s = new Scanner(System.in).nextLine().toLowerCase();
        int v = 0, c = 0;
        for (char ch : s.toCharArray()) {
            if ("aeiou".indexOf(ch) >= 0) v++;
            else if (Character.isLetter(ch)) c++;
        }
        System.out.println("Vowels: " + v);
        System.out.println("Consonants: " + c);
    }
}
