import java.util.*;
import java.util.stream.*;

public class StreamGroups {
    public static void main(String[] args) throws Exception {
        int n = new Scanner(System.in).nextInt();
        var groups = (IntStream.rangeClosed(1, n).boxed().collect(Collectors.groupingBy(i -> i % 3, TreeMap::new, Collectors.counting())));
        System.out.println(groups);
        System.out.println(IntStream.range(0, 1000).parallel().sum() + " " + Stream.of(2.5, 1.0).mapToDouble(d -> d).summaryStatistics());
    }
}
