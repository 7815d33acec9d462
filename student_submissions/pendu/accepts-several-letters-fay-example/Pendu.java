import java.util.Scanner;

public class Pendu {
    public static String etat(char[] mot, boolean[] decouvert) {
        String texte = "";
        for (int i = 0; i < mot.length; i++) {
            texte += decouvert[i] ? mot[i] : '_';
        }
        return texte;
    }

    public static int devoiler(char[] mot, boolean[] decouvert, char lettre) {
        int total = 0;
        for (int i = 0; i < mot.length; i++) {
            if (mot[i] == lettre) {
                decouvert[i] = true;
                total++;
            }
        }
        return total;
    }

    public static boolean gagne(boolean[] decouvert) {
        for (boolean visible : decouvert) {
            if (!visible) {
                return false;
            }
        }
        return true;
    }

    public static void jouer(Scanner clavier, String secret) {
        boolean[] vues = new boolean[secret.length()];
        char[] lettres = secret.toCharArray();
        int fautes = 0;
        while (fautes < 6 && !gagne(vues)) {
            System.out.println("Mot : " + etat(lettres, vues));
            System.out.print("Ta lettre : ");
            char lettre = clavier.next().charAt(0);
            if (devoiler(lettres, vues, lettre) == 0) {
                fautes++;
                System.out.println("Fautes : " + fautes);
            }
        }
        System.out.println(gagne(vues) ? "Gagne, bravo !" : "Perdu, il fallait trouver " + secret);
    }
}
