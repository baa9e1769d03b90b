import java.util.Random;

/** The mod's rule in plain Java, as the simulation's baseline. Prints lifetimes a second, and their mean. */
public class ModRule {
    static int cost(Random random, int amount, int percent) {
        long scaled = 100L * amount;
        int base = (int) (scaled / percent);
        int remainder = (int) (scaled % percent);
        return base + (remainder > 0 && random.nextInt(percent) < remainder ? 1 : 0);
    }

    public static void main(String[] args) {
        int durability = Integer.parseInt(args[0]);
        int percent = Integer.parseInt(args[1]);
        int runs = 10_000;
        Random random = new Random(1);
        double best = 0;
        long uses = 0;
        // The best of several rounds, so that the JIT has warmed up.
        for (int round = 0; round < 5; round++) {
            uses = 0;
            long start = System.nanoTime();
            for (int run = 0; run < runs; run++) {
                for (int wear = 0; wear < durability; uses++) {
                    wear += cost(random, 1, percent);
                }
            }
            best = Math.max(best, runs * 1e9 / (System.nanoTime() - start));
        }
        System.out.println(best + " " + (double) uses / runs);
    }
}
