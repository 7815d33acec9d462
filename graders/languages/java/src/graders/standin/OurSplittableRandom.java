package graders.standin;

import graders.host.Chance;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;

public final class OurSplittableRandom implements SplittableGenerator {
    private final SplittableRandom real;

    public OurSplittableRandom() {
        this(Chance.draw());
    }

    public OurSplittableRandom(long seed) {
        this(new SplittableRandom(seed));
    }

    private OurSplittableRandom(SplittableRandom real) {
        this.real = real;
    }

    @Override
    public int nextInt() {
        return real.nextInt();
    }

    @Override
    public long nextLong() {
        return real.nextLong();
    }

    @Override
    public OurSplittableRandom split() {
        return new OurSplittableRandom(real.split());
    }

    @Override
    public OurSplittableRandom split(SplittableGenerator source) {
        return new OurSplittableRandom(real.split(source));
    }

    @Override
    public Stream<SplittableGenerator> splits(long size) {
        return real.splits(size);
    }

    @Override
    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return real.splits(source);
    }

    @Override
    public Stream<SplittableGenerator> splits(long size, SplittableGenerator source) {
        return real.splits(size, source);
    }
}
