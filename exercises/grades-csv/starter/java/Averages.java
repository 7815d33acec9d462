/** Averages from one file to another. See README.md. */
public class Averages {
    public static void main(String[] args) {
        // Ask for the two names, read the marks, and write the averages.
    }
}
