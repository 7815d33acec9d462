package graders.standin;

import graders.host.Chance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;

/** What a random call returns, given what the seed alone would have made it return. */
final class Served {
    private static final long FRACTION = 1L << 53;
    private static final int LONGEST_VALUE = 80;

    private Served() {}

    static long between(long seeded, long origin, long bound) {
        long among = bound - origin;
        if (among <= 0 || among > FRACTION || !Chance.isReporting()) {
            return seeded;
        }
        long place = Chance.place(seeded - origin, among);
        Chance.report(place, among, Long.toString(origin + place));
        return origin + place;
    }

    static boolean truth(boolean seeded) {
        // True comes first, as in `Math.random() < 0.5`.
        long place = Chance.place(seeded ? 0 : 1, 2);
        Chance.report(place, 2, Boolean.toString(place == 0));
        return place == 0;
    }

    static double fraction(double seeded) {
        if (!Chance.isReporting()) {
            return seeded;
        }
        long place = Chance.place((long) (seeded * FRACTION), FRACTION);
        double value = (double) place / FRACTION;
        Chance.report(place, FRACTION, Double.toString(value));
        return value;
    }

    static float fraction(float seeded) {
        return Math.min((float) fraction((double) seeded), Math.nextDown(1f));
    }

    /** A number with no bound, which the program will cut down to size itself. */
    static int bare(int seeded) {
        if (!Chance.isReporting()) {
            return seeded;
        }
        int usual = seeded & Integer.MAX_VALUE;
        int place = (int) Chance.barePlace(usual);
        int value = place == usual && !Chance.isListedByPlace() ? seeded : place;
        Chance.report(place, Chance.BARE, Integer.toString(value));
        return value;
    }

    /** Each item in turn is one draw among those that are left, which keep their order. */
    static <T> void shuffle(List<T> list, Random seeded) {
        List<T> items = new ArrayList<>(list);
        List<Integer> left = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            left.add(i);
        }
        List<Integer> order = new ArrayList<>(left);
        Collections.shuffle(order, seeded);
        for (int i = 0; left.size() > 1 && Chance.isReporting(); i++) {
            int place = (int) Chance.place(left.indexOf(order.get(i)), left.size());
            Chance.report(place, left.size(), text(items.get(left.get(place))));
            Integer taken = left.remove(place);
            order.remove(taken);
            order.add(i, taken);
        }
        ListIterator<T> places = list.listIterator();
        for (int index : order) {
            places.next();
            places.set(items.get(index));
        }
    }

    /** Empty for the program's own objects, whose code must not run. */
    private static String text(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        boolean plain = value instanceof String || value instanceof Integer || value instanceof Character;
        return plain && value.toString().length() <= LONGEST_VALUE ? value.toString() : "";
    }
}
