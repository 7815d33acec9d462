import java.util.Scanner;

public class Pendu {
    public static String etat(char[] mot, boolean[] decouvert) {
        String s = "";
        for (int i = 0; i < mot.length; i++) s += decouvert[i] ? mot[i] : '_';
        return s;
    }

    public static int devoiler(char[] mot, boolean[] decouvert, char lettre) {
        int n = 0;
        for (int i = 0; i < mot.length; i++)
            if (mot[i] == lettre) { decouvert[i] = true; n++; }
        return n;
    }

    public static boolean gagne(boolean[] decouvert) {
        for (boolean b : decouvert) if (!b) return false;
        return true;
    }

    public static void jouer(Scanner sc, String motSecret) {
        char[] word = motSecret.toCharArray();
        boolean[] seen = new boolean[word.length];
        for (int wrong = 0; wrong < 6; ) {
            System.out.println("Word: " + etat(word, seen) + "   mistakes: " + wrong + "/6");
            String in = sc.next();
            if (in.length() > 1) { System.out.println("One letter only."); continue; }
            if (devoiler(word, seen, in.charAt(0)) == 0) wrong++;
            if (gagne(seen)) { System.out.println("Gagne! You found " + motSecret); return; }
        }
        System.out.println("You are hanged.");
    }
}
