import java.util.Scanner;

public class Pendu {

    /** Le mot tel que le joueur le voit : un _ remplace chaque lettre encore cachée. */
    public static String etat(char[] mot, boolean[] decouvert) {
        return null; // À écrire.
    }

    /** Marque la lettre partout où elle figure, et renvoie le nombre de cases marquées. */
    public static int devoiler(char[] mot, boolean[] decouvert, char lettre) {
        return -1; // À écrire.
    }

    /** Vrai quand il ne reste aucune lettre cachée. */
    public static boolean gagne(boolean[] decouvert) {
        return false; // À écrire.
    }

    /** Une partie entière. La sixième erreur fait perdre ; le message de victoire contient « Gagne ». */
    public static void jouer(Scanner sc, String motSecret) {
        // À écrire.
    }

    public static void main(String[] args) {
        jouer(new Scanner(System.in), "clavier");
    }
}
