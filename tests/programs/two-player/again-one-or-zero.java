import java.util.Scanner;

public class DeuxJoueurs {
    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        int encore = 1;
        while (encore == 1) {
            System.out.print("Mot du joueur 1 : ");
            String mot = clavier.next();
            for (int e = 0; e < 6; e++) {
                System.out.print("Lettre du joueur 2 : ");
                char l = clavier.next().charAt(0);
                String r = "";
                for (int i = 0; i < mot.length(); i++) {
                    if (mot.charAt(i) == l) r += (i + 1) + " ";
                }
                if (r.isEmpty()) System.out.println("Lettre absente");
                else System.out.println("Positions : " + r);
            }
            System.out.print("Proposez le mot : ");
            if (clavier.next().equals(mot)) System.out.println("Bravo, gagné");
            else System.out.println("Dommage, perdu");
            System.out.print("Une autre partie ? (1 = oui, 0 = non) ");
            encore = clavier.nextInt();
        }
    }
}
