import java.util.*;

public class EnumKeys {
    enum Suit { CLUBS, HEARTS, SPADES }

    public static void main(String[] args) throws Exception {
        Map<Suit, Integer> counts = new EnumMap<>(Suit.class);
        counts.merge(Suit.values()[new Scanner(System.in).nextInt() % 3], 1, Integer::sum);
        System.out.println(counts + " " + EnumSet.complementOf(EnumSet.of(Suit.CLUBS)));
        Suit.valueOf("STARS");
    }
}
