import java.math.*;
import java.text.*;
import java.util.*;

public class MoneyFormats {
    public static void main(String[] args) throws Exception {
        BigDecimal price = new Scanner(System.in).nextBigDecimal().divide(new BigDecimal(7), 3, RoundingMode.HALF_UP);
        System.out.println(NumberFormat.getCurrencyInstance().format(price) + " " + new DecimalFormat("#,##0.0").format(1234.56));
        System.out.printf(Locale.FRANCE, "%8.2f|%-5s|%05d%n", price, true, 42);
        System.out.println(MessageFormat.format("{0} of {1,number,percent}", "half", 0.5));
    }
}
