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
        System.out.print("Pseudo : ");
        String pseudo = sc.next();
        System.out.println("Salut " + pseudo + " !");
        char[] mot = motSecret.toCharArray();
        boolean[] vu = new boolean[mot.length];
        int e = 0;
        while (e < 6 && !gagne(vu)) {
            System.out.print(etat(mot, vu) + "  Lettre ? ");
            if (devoiler(mot, vu, sc.next().charAt(0)) == 0) e++;
        }
        if (gagne(vu)) System.out.println("Gagne, " + pseudo);
        else System.out.println("Perdu, " + pseudo);
    }
}
