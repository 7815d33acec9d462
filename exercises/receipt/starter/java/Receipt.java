/** Till receipt. See README.md. */
public class Receipt {
    public static void main(String[] args) {
        // Read prices.txt, then the items, and print the receipt.
    }
}
