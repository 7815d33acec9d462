import java.lang.reflect.*;
import java.util.*;

public class Reflected {
    static class Pet { int legs = 4; }

    static int twice(int n) { return 2 * n; }

    public static void main(String[] args) throws Exception {
        Object pet = Class.forName("Reflected$Pet").getDeclaredConstructor().newInstance();
        for (Field field : pet.getClass().getDeclaredFields()) System.out.println(field.getName() + "=" + field.get(pet));
        Method twice = Reflected.class.getDeclaredMethod("twice", int.class);
        System.out.println(twice.invoke(null, new Scanner(System.in).nextInt()) + " " + pet.getClass().getPackageName().isEmpty());
    }
}
