import java.io.*;
import java.nio.file.*;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.*;

/** Does what beginners' programs do. The classes needed to compile and run it go into the class-data archives. */
public class Rehearsal {
    enum Size { SMALL, LARGE }

    record Pair(String name, int count) {}

    static final int MOST = 3;
    static final String NAME = "a" + MOST;

    static boolean loop(String text, boolean again) {
        StringBuilder seen = new StringBuilder();
        while (true) {
            if (text == null || text.charAt(0) != 'a' || again == false) {
                break;
            }
            do {
                seen.append(again ? text.charAt(0) : '-').append((NAME));
            } while (seen.length() < MOST);
            for (int i = 0; i < MOST && again; i++) {
                again = seen.indexOf(String.valueOf(i)) == -1;
            }
            while (again) {
                again = !text.equals(new String(new char[] {'a'}));
            }
        }
        return again;
    }

    static int count(String[] words, char[] letters, boolean[] flags, char letter, double share) {
        int total = 0;
        for (String word : words) {
            total += word.indexOf(letter) >= 0 && !flags[0] ? 1 : (int) Math.round(share);
        }
        return total + letters.length;
    }

    static void read(Scanner in) throws IOException {
        System.out.printf("%d %5.2f %-8s %c %b%n", in.nextInt(), in.nextDouble(), in.next(), 'x', in.hasNextLine());
        String line = in.nextLine().trim().toLowerCase(Locale.ROOT)
                + new BufferedReader(new InputStreamReader(System.in)).readLine();
        System.out.println(line.matches("(?i)[a-z\\p{L}]+|\\d*") + line.replaceAll("\\s+", " ").toUpperCase() + 0.5);
        System.out.printf("%s%n", String.format("%d", line.length()));
        line = Normalizer.normalize(line + "é", Normalizer.Form.NFD);
        System.err.println(line.replaceAll("\\p{M}", "").split(",\\s*")[0]);
        System.console().readLine("%s", """
                more""");
    }

    static void collect() {
        List<String> words = new ArrayList<>(Arrays.asList("b", "a"));
        Collections.shuffle(words);
        Collections.sort(words);
        words.sort(Comparator.comparing(String::length));
        words.removeIf(word -> word.isBlank());
        Map<Character, Integer> counts = new HashMap<>(new TreeMap<>(Map.of('a', 1)));
        counts.merge('a', 1, Integer::sum);
        Set<Character> letters = new LinkedHashSet<>(new TreeSet<>(new HashSet<>(counts.keySet())));
        Deque<String> queue = new ArrayDeque<>(new LinkedList<>(List.of("a")));
        System.out.println(letters.stream().sorted().map(String::valueOf).collect(Collectors.joining(" ")));
        System.out.println(queue + " " + counts);
        System.out.println("ab".chars().mapToObj(c -> (char) c).distinct().filter(letters::contains).toList());
        System.out.println(IntStream.range(0, 2).filter(i -> i > 0).boxed().collect(Collectors.toList()));
        System.out.println("ab".chars().allMatch(Character::isLetter) || words.stream().anyMatch(String::isEmpty));
        System.out.println(String.join("-", words).repeat(2) + Arrays.toString(new int[1]) + new Pair("a", 1));
        System.out.println(switch (Size.values()[new Random().nextInt(2)]) {
            case SMALL -> Math.random();
            case LARGE -> 0.5;
        });
        System.out.println(ThreadLocalRandom.current().nextInt(1, 9) + new SecureRandom().nextInt(9));
    }

    public static void main(String[] arguments) throws Exception {
        switch (arguments[0]) {
            case "exit":
                System.exit(0);
                break;
            case "crash":
                Integer.parseInt(arguments[0]);
                break;
            default:
                collect();
        }
        Thread.sleep(System.nanoTime() % 2);
        try (PrintWriter out = new PrintWriter(new FileWriter("data.txt"))) {
            out.println(java.time.LocalTime.now());
        }
        try (Scanner file = new Scanner(new File("data.txt"))) {
            System.out.println(file.nextLine() + Files.readAllLines(Paths.get("data.txt")));
        } catch (FileNotFoundException | InputMismatchException error) {
            error.printStackTrace();
        }
        read(new Scanner(System.in));
    }
}
