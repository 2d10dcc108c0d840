// Turning Discs on a table: a row is a disc, and its two ends are neighbours.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static void turn(int[][] discs, int x, int direction, int places) {
        int size = discs[0].length;
        int shift = direction == 0 ? places : size - places;
        // Disc x is row x - 1.
        for (int row = x - 1; row < discs.length; row += x) {
            int[] before = discs[row].clone();
            for (int column = 0; column < size; column++) {
                discs[row][(column + shift) % size] = before[column];
            }
        }
    }

    // Find all the equal pairs first, and only then erase. Says whether there were any.
    static boolean eraseEqual(int[][] discs) {
        int count = discs.length, size = discs[0].length;
        List<int[]> doomed = new ArrayList<>();
        for (int row = 0; row < count; row++) {
            for (int column = 0; column < size; column++) {
                int number = discs[row][column];
                if (number == 0) continue;
                int right = (column + 1) % size;
                if (discs[row][right] == number) {
                    doomed.add(new int[] {row, column});
                    doomed.add(new int[] {row, right});
                }
                if (row + 1 < count && discs[row + 1][column] == number) {
                    doomed.add(new int[] {row, column});
                    doomed.add(new int[] {row + 1, column});
                }
            }
        }
        for (int[] cell : doomed) discs[cell[0]][cell[1]] = 0;
        return !doomed.isEmpty();
    }

    static void level(int[][] discs) {
        int total = 0, remaining = 0;
        for (int[] disc : discs) {
            for (int number : disc) {
                if (number > 0) {
                    total += number;
                    remaining++;
                }
            }
        }
        for (int[] disc : discs) {
            for (int column = 0; column < disc.length; column++) {
                int number = disc[column];
                if (number == 0) continue;
                // Compare with total / remaining, without dividing.
                if (number * remaining > total) disc[column]--;
                else if (number * remaining < total) disc[column]++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt(), size = in.nextInt(), rounds = in.nextInt();
        // 0 where a number has been erased
        int[][] discs = new int[count][size];
        for (int[] disc : discs) {
            for (int column = 0; column < size; column++) disc[column] = in.nextInt();
        }
        for (int i = 0; i < rounds; i++) {
            int x = in.nextInt(), direction = in.nextInt(), places = in.nextInt();
            turn(discs, x, direction, places);
            if (!eraseEqual(discs)) level(discs);
        }
        int total = 0;
        for (int[] disc : discs) {
            for (int number : disc) total += number;
        }
        System.out.println(total);
    }
}
