import java.util.Arrays;

public class Bishops {
    static int n;
    static boolean[][] crosses = new boolean[19][19];
    static int[] partner = new int[19];

    static boolean augment(int diagonal, boolean[] seen) {
        for (int other = 0; other < 19; other++) {
            if (!crosses[diagonal][other] || seen[other]) continue;
            seen[other] = true;
            if (partner[other] < 0 || augment(partner[other], seen)) {
                partner[other] = diagonal;
                return true;
            }
        }
        return false;
    }

    public static void main(String[] arguments) throws Exception {
        java.util.Scanner words = new java.util.Scanner(System.in);
        n = words.nextInt();
        for (int cell = 0; cell < n * n; cell++)
            crosses[cell / n + cell % n][cell / n - cell % n + n - 1] = words.nextInt() == 1;
        Arrays.fill(partner, -1);
        int count = 0;
        for (int diagonal = 0; diagonal < 2 * n - 1; diagonal++)
            if (augment(diagonal, new boolean[19])) count++;
        System.out.println(count);
    }
}
