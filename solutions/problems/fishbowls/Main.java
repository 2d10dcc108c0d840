// Fishbowls as a list of columns: lifting a block is moving its bowls onto other columns.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void addFish(List<Integer> bowls) {
        int fewest = Collections.min(bowls);
        for (int i = 0; i < bowls.size(); i++) {
            if (bowls.get(i) == fewest) bowls.set(i, fewest + 1);
        }
    }

    static List<List<Integer>> roll(List<Integer> bowls) {
        // from the left, and each column from the floor up
        List<List<Integer>> columns = new ArrayList<>();
        for (int fish : bowls) columns.add(new ArrayList<>(Arrays.asList(fish)));
        int width = 1, height = 1;  // of the block to lift; the first is a single bowl
        while (height <= columns.size() - width) {
            List<List<Integer>> block = columns.subList(0, width);
            columns = columns.subList(width, columns.size());
            // Clockwise: the rightmost column lands first, with its bottom bowl on the left.
            for (int x = width - 1; x >= 0; x--) {
                for (int level = 0; level < height; level++) {
                    columns.get(level).add(block.get(x).get(level));
                }
            }
            width = height;
            height = columns.get(0).size();
        }
        return columns;
    }

    static List<List<Integer>> fold(List<Integer> bowls) {
        List<List<Integer>> columns = new ArrayList<>();
        for (int fish : bowls) columns.add(new ArrayList<>(Arrays.asList(fish)));
        for (int time = 0; time < 2; time++) {
            int half = columns.size() / 2;
            List<List<Integer>> block = columns.subList(0, half);
            columns = columns.subList(half, columns.size());
            // A half turn reverses the order of the columns, and each column too.
            for (int x = 0; x < half; x++) {
                List<Integer> column = block.get(half - 1 - x);
                Collections.reverse(column);
                columns.get(x).addAll(column);
            }
        }
        return columns;
    }

    // Each pair is met from both sides, and only the fuller bowl gives.
    static List<List<Integer>> share(List<List<Integer>> columns) {
        List<List<Integer>> after = new ArrayList<>();
        for (List<Integer> column : columns) after.add(new ArrayList<>(column));
        for (int x = 0; x < columns.size(); x++) {
            for (int y = 0; y < columns.get(x).size(); y++) {
                for (int[] side : SIDES) {
                    int nx = x + side[0], ny = y + side[1];
                    if (nx < 0 || nx >= columns.size()) continue;
                    if (ny < 0 || ny >= columns.get(nx).size()) continue;
                    int moved = (columns.get(x).get(y) - columns.get(nx).get(ny)) / 5;
                    if (moved > 0) {
                        after.get(x).set(y, after.get(x).get(y) - moved);
                        after.get(nx).set(ny, after.get(nx).get(ny) + moved);
                    }
                }
            }
        }
        return after;
    }

    static List<Integer> layOut(List<List<Integer>> columns) {
        List<Integer> bowls = new ArrayList<>();
        for (List<Integer> column : columns) bowls.addAll(column);
        return bowls;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt(), allowed = in.nextInt();
        // the fish in each bowl, from the left
        List<Integer> bowls = new ArrayList<>();
        for (int i = 0; i < count; i++) bowls.add(in.nextInt());
        int rounds = 0;
        while (Collections.max(bowls) - Collections.min(bowls) > allowed) {
            addFish(bowls);
            bowls = layOut(share(roll(bowls)));
            bowls = layOut(share(fold(bowls)));
            rounds++;
        }
        System.out.println(rounds);
    }
}
