import java.util.*;

public class ClassNames {
    public static void main(String[] args) throws Exception {
        Object[] things = {new Scanner(System.in), new Random(1), new Date(0), Calendar.getInstance(), System.out};
        for (Object thing : things) System.out.println(thing.getClass().getSimpleName());
        System.out.println(new Date(0).getClass() == Date.class);
    }
}
