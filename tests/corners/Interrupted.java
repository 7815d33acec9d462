import java.util.*;

public class Interrupted {
    public static void main(String[] args) throws Exception {
        Thread alarm = new Thread(() -> {
            try { Thread.sleep(20_000); System.out.println("too slow"); } catch (InterruptedException e) { System.out.println(e.getMessage()); }
        });
        alarm.start();
        String answer = new Scanner(System.in).nextLine();
        alarm.interrupt();
        alarm.join();
        System.out.println(answer + " " + alarm.getState());
    }
}
