package graders.standin;

import graders.host.Chance;
import java.util.Random;

public class NewRandom extends Random {
    private static final long serialVersionUID = 1;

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
}
