package graders.host;

import java.util.SplittableRandom;
import jdk.internal.misc.Unsafe;

/** Set.of and Map.of iterate in an order that the JVM draws from the real clock as it starts. */
final class SetOrder {
    private SetOrder() {}

    /** Call this first: compiled code takes the two fields for constants. */
    static void fix(long order) {
        SplittableRandom draws = new SplittableRandom(order);
        Unsafe unsafe = Unsafe.getUnsafe();
        try {
            Class<?> owner = Class.forName("java.util.ImmutableCollections");
            var salt = owner.getDeclaredField("SALT32L");
            var reverse = owner.getDeclaredField("REVERSE");
            unsafe.putLong(unsafe.staticFieldBase(salt), unsafe.staticFieldOffset(salt), draws.nextLong() >>> 32);
            unsafe.putBoolean(unsafe.staticFieldBase(reverse), unsafe.staticFieldOffset(reverse), draws.nextBoolean());
        } catch (ReflectiveOperationException otherJdk) {
            // The order then stays the JVM's, which only matters to a program that shows it.
        }
    }
}
