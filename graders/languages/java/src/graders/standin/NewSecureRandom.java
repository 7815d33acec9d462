package graders.standin;

import graders.host.Chance;
import java.security.SecureRandom;
import java.security.SecureRandomSpi;

/** As with the real one, a seed only adds to its chance. */
public class NewSecureRandom extends SecureRandom {
    private static final long serialVersionUID = 1;

    public NewSecureRandom() {
        super(new Source(), null);
    }

    public NewSecureRandom(byte[] seed) {
        this();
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
