import java.util.*;
import java.util.concurrent.*;

public class Futures {
    public static void main(String[] args) throws Exception {
        int n = new Scanner(System.in).nextInt();
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
        CountDownLatch both = new CountDownLatch(2);
        pool.schedule(() -> { System.out.println("late"); both.countDown(); }, 300, TimeUnit.MILLISECONDS);
        pool.execute(() -> { System.out.println("soon"); both.countDown(); });
        both.await();
        System.out.println(CompletableFuture.supplyAsync(() -> n).thenApply(x -> x * 2).get());
        pool.shutdown();
    }
}
