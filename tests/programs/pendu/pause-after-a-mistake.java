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
        char[] m = motSecret.toCharArray();
        boolean[] d = new boolean[m.length];
        int vies = 6;
        while (!gagne(d)) {
            System.out.print(etat(m, d) + "\nA vous : ");
            String ligne = sc.nextLine();
            if (ligne.length() != 1) {
                System.out.println("Une lettre, merci.");
            } else if (devoiler(m, d, ligne.charAt(0)) == 0) {
                if (--vies == 0) {
                    System.out.println("Perdu, le mot etait " + motSecret);
                    return;
                }
                System.out.println("Aie ! Tapez Entree pour la suite...");
                sc.nextLine();
            }
        }
        System.out.println("C'est gagne !");
    }
}
