import java.util.*;

public class Funcs {
    public static Map<String, Integer> wordCounts(String[] words) {
        HashMap<String, Integer> seen = new HashMap<>();
        for (String w : words) seen.put(w, seen.getOrDefault(w, 0) + 1);
        return seen;
    }

    public static ArrayList<Integer> evens(ArrayList<Integer> nums) {
        for (int i = nums.size() - 1; i >= 0; i--) {
            if (nums.get(i) % 2 == 1) nums.remove(i);
        }
        return nums;
    }

    public static int[] rowSums(int[][] grid) {
        int[] totals = new int[grid.length];
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[r].length; c++) totals[r] += grid[r][c];
        }
        return totals;
    }

    public static String firstLong(String[] words, int n) {
        for (String w : words) {
            if (w.length() > n) return w;
        }
        return null;
    }

    public static int factorial(int n) {
        if (n < 0) throw new IllegalArgumentException();
        int product = 1;
        while (n > 1) product *= n--;
        return product;
    }

    public static void printStars(int n) {
        for (int i = 0; i < n; i++) System.out.print('*');
        System.out.println();
    }
}
