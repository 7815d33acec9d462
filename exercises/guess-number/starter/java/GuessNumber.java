import java.util.Random;
import java.util.Scanner;

public class GuessNumber {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(20) + 1;
        // TODO: give the player five tries. Answer a wrong guess with "higher" or "lower".
    }
}
