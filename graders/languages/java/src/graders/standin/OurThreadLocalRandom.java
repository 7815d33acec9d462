package graders.standin;

import graders.host.Chance;

public final class OurThreadLocalRandom extends NewRandom {
    private static final long serialVersionUID = 1;
    private static final OurThreadLocalRandom SHARED = new OurThreadLocalRandom();

    private OurThreadLocalRandom() {
        super(0);
    }

    public static OurThreadLocalRandom current() {
        return SHARED;
    }

    @Override
    public void setSeed(long seed) {
        if (SHARED != null) { // Random's constructor calls this too
            throw new UnsupportedOperationException();
        }
    }

    @Override
    protected int next(int bits) {
        return (int) (Chance.draw() >>> (Long.SIZE - bits));
    }

    /** Random's own keeps a second value, which would pass into the next session. */
    @Override
    public double nextGaussian() {
        return nextGaussian(0, 1);
    }
}
