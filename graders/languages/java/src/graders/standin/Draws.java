package graders.standin;

import graders.host.Chance;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** The JDK's methods that draw at random. */
public final class Draws {
    private Draws() {}

    public static double Math_random() {
        return OurThreadLocalRandom.current().nextDouble();
    }

    public static double StrictMath_random() {
        return Math_random();
    }

    public static void Collections_shuffle(List<?> list) {
        Collections_shuffle(list, OurThreadLocalRandom.current());
    }

    public static void Collections_shuffle(List<?> list, Random random) {
        if (random instanceof NewRandom ours) {
            Served.shuffle(list, ours.seeded);
        } else if (random instanceof NewSecureRandom ours) {
            Served.shuffle(list, ours.seeded);
        } else {
            Collections.shuffle(list, random);
        }
    }

    public static UUID UUID_randomUUID() {
        // The fixed bits say version 4, variant 2.
        return new UUID(Chance.draw() & ~0xf000L | 0x4000L, Chance.draw() >>> 2 | Long.MIN_VALUE);
    }

    public static SecureRandom SecureRandom_getInstanceStrong() {
        return new NewSecureRandom();
    }

    public static SecureRandom SecureRandom_getInstance(String algorithm) {
        return new NewSecureRandom();
    }

    public static SecureRandom SecureRandom_getInstance(String algorithm, String provider) {
        return new NewSecureRandom();
    }

    public static RandomGenerator RandomGenerator_getDefault() {
        return new NewRandom();
    }

    public static RandomGenerator RandomGenerator_of(String algorithm) {
        return RandomGeneratorFactory_create(RandomGeneratorFactory.of(algorithm));
    }

    public static RandomGenerator RandomGeneratorFactory_create(RandomGeneratorFactory<?> factory) {
        return factory.name().equals("SecureRandom") ? new NewSecureRandom() : factory.create(Chance.draw());
    }
}
