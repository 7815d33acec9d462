import java.util.*;

public class Pendu {
    public static String etat(char[] mot, boolean[] decouvert) {
        StringBuilder sb = new StringBuilder();
        for (int k = 0; k < mot.length; k++) {
            if (decouvert[k]) sb.append(mot[k]).append(' ');
            else sb.append("_ ");
        }
        return sb.toString().trim();
    }

    public static int devoiler(char[] mot, boolean[] decouvert, char lettre) {
        int total = 0;
        for (int k = 0; k < mot.length; k++) {
            if (mot[k] != lettre) continue;
            decouvert[k] = true;
            total++;
        }
        return total;
    }

    public static boolean gagne(boolean[] decouvert) {
        boolean tout = true;
        for (int k = 0; k < decouvert.length; k++) tout = tout && decouvert[k];
        return tout;
    }

    public static void jouer(Scanner sc, String motSecret) {
        System.out.println("Bienvenue au pendu");
        // pas eu le temps
    }
}
