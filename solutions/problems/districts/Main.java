// Districts by brute force: make every split, and flood each district to see that it is whole.

import java.util.Scanner;

public class Main {
    static final int NO_SPLIT = 1_000_000_000;

    static void flood(int[][] graph, int[] split, boolean[] seen, int area) {
        seen[area] = true;
        for (int neighbour : graph[area]) {
            if (!seen[neighbour] && split[neighbour] == split[area]) {
                flood(graph, split, seen, neighbour);
            }
        }
    }

    // Each district must be one piece: an empty one has none, and a broken one has more.
    static boolean isLegal(int[][] graph, int[] split) {
        boolean[] seen = new boolean[graph.length];
        int[] pieces = {0, 0};
        for (int area = 0; area < graph.length; area++) {
            if (!seen[area]) {
                flood(graph, split, seen, area);
                pieces[split[area]]++;
            }
        }
        return pieces[0] == 1 && pieces[1] == 1;
    }

    static int difference(int[] people, int[] split) {
        int[] totals = {0, 0};
        for (int area = 0; area < people.length; area++) totals[split[area]] += people[area];
        return Math.abs(totals[0] - totals[1]);
    }

    // The smallest difference over all ways to assign the areas from this one on.
    static int assign(int[][] graph, int[] people, int[] split, int area) {
        if (area == graph.length) {
            return isLegal(graph, split) ? difference(people, split) : NO_SPLIT;
        }
        int best = NO_SPLIT;
        for (int district = 0; district < 2; district++) {
            split[area] = district;
            best = Math.min(best, assign(graph, people, split, area + 1));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int areas = in.nextInt();
        int[] people = new int[areas];
        for (int area = 0; area < areas; area++) people[area] = in.nextInt();
        int[][] graph = new int[areas][];  // each area's neighbours
        for (int area = 0; area < areas; area++) {
            graph[area] = new int[in.nextInt()];
            for (int i = 0; i < graph[area].length; i++) graph[area][i] = in.nextInt() - 1;
        }
        int[] split = new int[areas];  // each area's district, 0 or 1
        // Swapping the districts changes nothing, so the first area stays in district 0.
        int best = assign(graph, people, split, 1);
        System.out.println(best == NO_SPLIT ? -1 : best);
    }
}
