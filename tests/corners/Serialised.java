import java.io.*;
import java.util.*;

public class Serialised {
    record Save(int level, Date when, Random dice) implements Serializable {}

    public static void main(String[] args) throws Exception {
        try (var out = new ObjectOutputStream(new FileOutputStream("save.bin"))) {
            out.writeObject(new Save(new Scanner(System.in).nextInt(), new Date(0), new Random(4)));
        }
        try (var in = new ObjectInputStream(new FileInputStream("save.bin"))) {
            Save save = (Save) in.readObject();
            System.out.println(save.level + " " + save.when + " " + save.dice.nextInt(6));
        }
    }
}
