// Magic Forest by direct simulation, on a board with three extra rows on top.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0;
    // rows above the forest, so the statement's row 1 has this index
    static final int ROOM = 3;
    // up, right, down, left: clockwise, as in the input
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[][] PLUS = {{0, 0}, {-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static class Golem {
        int row = 1, column, wayOut;

        Golem(int column, int wayOut) {
            this.column = column - 1;
            this.wayOut = wayOut;
        }
    }

    // Whether a golem can have its centre here.
    static boolean fits(int[][] forest, int row, int column) {
        for (int[] part : PLUS) {
            int r = row + part[0], c = column + part[1];
            if (r >= forest.length || c < 0 || c >= forest[0].length) return false;
            if (forest[r][c] != EMPTY) return false;
        }
        return true;
    }

    static void fall(int[][] forest, Golem golem) {
        while (true) {
            int row = golem.row, column = golem.column, shift;
            if (fits(forest, row + 1, column)) {
                shift = 0;
            } else if (fits(forest, row, column - 1) && fits(forest, row + 1, column - 1)) {
                shift = -1;
            } else if (fits(forest, row, column + 1) && fits(forest, row + 1, column + 1)) {
                shift = 1;
            } else {
                return;
            }
            golem.row = row + 1;
            golem.column = column + shift;
            golem.wayOut = (golem.wayOut + shift + 4) % 4;
        }
    }

    // Write the golem on the board; or, if its top arm sticks out, empty the board.
    static boolean land(int[][] forest, Golem golem, int number) {
        if (golem.row - 1 < ROOM) {
            for (int[] row : forest) Arrays.fill(row, EMPTY);
            return false;
        }
        for (int[] part : PLUS) forest[golem.row + part[0]][golem.column + part[1]] = number;
        return true;
    }

    // The rider's score. The search goes from golem to golem, not from cell to cell.
    static int ride(int[][] forest, Golem[] golems, int start) {
        int lowest = 0;
        boolean[] seen = new boolean[golems.length];
        seen[start] = true;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Golem golem = golems[queue.remove()];
            lowest = Math.max(lowest, golem.row + 1);
            int exitRow = golem.row + SIDES[golem.wayOut][0];
            int exitColumn = golem.column + SIDES[golem.wayOut][1];
            for (int[] side : SIDES) {
                int r = exitRow + side[0], c = exitColumn + side[1];
                if (r >= forest.length || c < 0 || c >= forest[0].length) continue;
                int other = forest[r][c];
                if (other != EMPTY && !seen[other]) {
                    seen[other] = true;
                    queue.add(other);
                }
            }
        }
        return lowest - ROOM + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), count = in.nextInt();
        int[][] forest = new int[ROOM + rows][columns];
        Golem[] golems = new Golem[count + 1];
        int total = 0;
        for (int number = 1; number <= count; number++) {
            golems[number] = new Golem(in.nextInt(), in.nextInt());
            fall(forest, golems[number]);
            if (land(forest, golems[number], number)) total += ride(forest, golems, number);
        }
        System.out.println(total);
    }
}
