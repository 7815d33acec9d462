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

    static char proposerLettre(Scanner sc) {
        while (true) {
            System.out.print("Proposez une lettre : ");
            String s = sc.nextLine().trim();
            if (s.length() == 1) return s.charAt(0);
            System.out.println("Il en faut exactement une.");
        }
    }

    public static void jouer(Scanner sc, String motSecret) {
        do {
            System.out.print("Etes-vous pret ? (o/n) ");
        } while (!sc.nextLine().trim().equals("o"));
        char[] mot = motSecret.toCharArray();
        boolean[] d = new boolean[mot.length];
        int erreurs = 0;
        while (erreurs < 6 && !gagne(d)) {
            System.out.println(etat(mot, d));
            if (devoiler(mot, d, proposerLettre(sc)) == 0) erreurs++;
        }
        System.out.println(erreurs < 6 ? "Gagne !" : "Perdu !");
    }
}
