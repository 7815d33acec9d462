import java.util.ArrayList;
import java.util.Map;

/** Six static methods. See README.md. */
public class Funcs {
    public static Map<String, Integer> wordCounts(String[] words) {
        return null;
    }

    public static ArrayList<Integer> evens(ArrayList<Integer> nums) {
        return null;
    }

    public static int[] rowSums(int[][] grid) {
        return null;
    }

    public static String firstLong(String[] words, int n) {
        return null;
    }

    public static int factorial(int n) {
        return 0;
    }

    public static void printStars(int n) {
    }
}
