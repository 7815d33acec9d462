package graders.standin;

import graders.host.Chance;
import java.security.SecureRandom;
import java.security.SecureRandomSpi;
import java.util.Random;

/** As with the real one, a seed only adds to its chance. */
public class NewSecureRandom extends SecureRandom {
    private static final long serialVersionUID = 1;

    final Random seeded = new Seeded();

    public NewSecureRandom() {
        super(new Source(), null);
    }

    public NewSecureRandom(byte[] seed) {
        this();
    }

    @Override
    public int nextInt() {
        return Served.bare(seeded.nextInt());
    }

    @Override
    public int nextInt(int bound) {
        return (int) Served.between(seeded.nextInt(bound), 0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) Served.between(seeded.nextInt(origin, bound), origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return Served.truth(seeded.nextBoolean());
    }

    @Override
    public double nextDouble() {
        return Served.fraction(seeded.nextDouble());
    }

    /** The same bits, with no listed draw served. */
    private final class Seeded extends Random {
        private static final long serialVersionUID = 1;

        Seeded() {
            super(0);
        }

        @Override
        protected int next(int bits) {
            return NewSecureRandom.this.next(bits);
        }
    }

    private static final class Source extends SecureRandomSpi {
        private static final long serialVersionUID = 1;

        @Override
        protected void engineSetSeed(byte[] seed) {}

        @Override
        protected void engineNextBytes(byte[] bytes) {
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) Chance.draw();
            }
        }

        @Override
        protected byte[] engineGenerateSeed(int length) {
            byte[] bytes = new byte[length];
            engineNextBytes(bytes);
            return bytes;
        }
    }
}
