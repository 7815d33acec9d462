import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

public class Funcs {
    public static Map<String, Integer> wordCounts(String[] words) {
        Map<String, Integer> counts = new TreeMap<>();
        for (String word : words) {
            counts.merge(word, 1, Integer::sum);
        }
        return counts;
    }

    public static ArrayList<Integer> evens(ArrayList<Integer> nums) {
        ArrayList<Integer> kept = new ArrayList<>(nums);
        kept.removeIf(number -> number % 2 != 0);
        return kept;
    }

    public static int[] rowSums(int[][] grid) {
        return Arrays.stream(grid).mapToInt(row -> Arrays.stream(row).sum()).toArray();
    }

    public static String firstLong(String[] words, int n) {
        return Arrays.stream(words).filter(word -> word.length() > n).findFirst().orElse(null);
    }

    public static int factorial(int n) {
        if (n < 0) {
            throw new IllegalArgumentException(n + " has no factorial");
        }
        return n == 0 ? 1 : n * factorial(n - 1);
    }

    public static void printStars(int n) {
        System.out.println("*".repeat(n));
    }
}
