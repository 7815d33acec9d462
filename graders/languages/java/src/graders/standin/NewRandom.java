package graders.standin;

import graders.host.Chance;
import java.util.Random;
import java.util.stream.IntStream;

public class NewRandom extends Random {
    private static final long serialVersionUID = 1;

    final Random seeded = new Seeded();
    private boolean unseeded;

    public NewRandom() {
        super(Chance.seed());
        unseeded = true;
    }

    public NewRandom(long seed) {
        super(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        unseeded = false;
    }

    @Override
    protected int next(int bits) {
        if (unseeded) {
            Chance.consult();
        }
        return super.next(bits);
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

    @Override
    public float nextFloat() {
        return Served.fraction(seeded.nextFloat());
    }

    @Override
    public long nextLong(long bound) {
        return Served.between(seeded.nextLong(bound), 0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return Served.between(seeded.nextLong(origin, bound), origin, bound);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return seeded.ints(origin, bound).map(usual -> (int) Served.between(usual, origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return seeded.ints(size, origin, bound).map(usual -> (int) Served.between(usual, origin, bound));
    }

    /** The same bits, with no listed draw served. */
    private final class Seeded extends Random {
        private static final long serialVersionUID = 1;

        Seeded() {
            super(0);
        }

        @Override
        protected int next(int bits) {
            return NewRandom.this.next(bits);
        }
    }
}
