// Cleaning Robots by direct simulation: one function for each phase of a round.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Cell implements Comparable<Cell> {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        public int compareTo(Cell other) {
            return row != other.row ? row - other.row : column - other.column;
        }
    }

    // right, down, left, up: the order of preference
    static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static final int CAP = 20;

    // Look at all the cells of one distance before any of the next.
    static Cell nearestDust(int[][] board, boolean[][] occupied, Cell start) {
        int size = board.length;
        // A robot's cell counts as seen, so the search never enters it.
        boolean[][] seen = new boolean[size][];
        for (int row = 0; row < size; row++) seen[row] = occupied[row].clone();
        List<Cell> ring = Collections.singletonList(start);
        while (!ring.isEmpty()) {
            List<Cell> dusty = new ArrayList<>();
            for (Cell cell : ring) {
                if (board[cell.row][cell.column] > 0) dusty.add(cell);
            }
            if (!dusty.isEmpty()) return Collections.min(dusty);
            List<Cell> further = new ArrayList<>();
            for (Cell cell : ring) {
                for (int[] side : SIDES) {
                    int r = cell.row + side[0], c = cell.column + side[1];
                    if (r < 0 || r >= size || c < 0 || c >= size) continue;
                    if (seen[r][c] || board[r][c] < 0) continue;
                    seen[r][c] = true;
                    further.add(new Cell(r, c));
                }
            }
            ring = further;
        }
        return start;
    }

    static void drive(int[][] board, Cell[] robots) {
        int size = board.length;
        boolean[][] occupied = new boolean[size][size];
        for (Cell robot : robots) occupied[robot.row][robot.column] = true;
        for (int number = 0; number < robots.length; number++) {
            Cell start = robots[number], end = nearestDust(board, occupied, start);
            // Free the old cell first: it may be the new one too.
            occupied[start.row][start.column] = false;
            occupied[end.row][end.column] = true;
            robots[number] = end;
        }
    }

    static List<Cell> covered(int[][] board, Cell robot, int facing) {
        int size = board.length, behind = (facing + 2) % 4;
        List<Cell> cells = new ArrayList<>();
        cells.add(robot);
        for (int side = 0; side < 4; side++) {
            int r = robot.row + SIDES[side][0], c = robot.column + SIDES[side][1];
            if (side == behind || r < 0 || r >= size || c < 0 || c >= size) continue;
            if (board[r][c] >= 0) cells.add(new Cell(r, c));
        }
        return cells;
    }

    static void clean(int[][] board, Cell[] robots) {
        for (Cell robot : robots) {
            int most = 0;
            List<Cell> best = new ArrayList<>();
            for (int facing = 0; facing < 4; facing++) {
                List<Cell> cells = covered(board, robot, facing);
                int taken = 0;
                for (Cell cell : cells) taken += Math.min(board[cell.row][cell.column], CAP);
                // Strictly more, so a tie stays with the earlier direction.
                if (taken > most) {
                    most = taken;
                    best = cells;
                }
            }
            for (Cell cell : best) {
                board[cell.row][cell.column] -= Math.min(board[cell.row][cell.column], CAP);
            }
        }
    }

    static void thicken(int[][] board) {
        int size = board.length;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] > 0) board[row][column] += 5;
            }
        }
    }

    // New dust goes on a copy, where no other cell of this round can read it.
    static int[][] spread(int[][] board) {
        int size = board.length;
        int[][] after = new int[size][];
        for (int row = 0; row < size; row++) after[row] = board[row].clone();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] != 0) continue;
                int around = 0;
                for (int[] side : SIDES) {
                    int r = row + side[0], c = column + side[1];
                    if (r < 0 || r >= size || c < 0 || c >= size) continue;
                    around += Math.max(board[r][c], 0);
                }
                after[row][column] = around / 10;
            }
        }
        return after;
    }

    static int report(int[][] board) {
        int total = 0;
        for (int[] line : board) {
            for (int dust : line) total += Math.max(dust, 0);
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt(), rounds = in.nextInt();
        // -1 for an obstacle, else the dust
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        Cell[] robots = new Cell[count];
        for (int number = 0; number < count; number++) {
            robots[number] = new Cell(in.nextInt() - 1, in.nextInt() - 1);
        }
        for (int round = 0; round < rounds; round++) {
            drive(board, robots);
            clean(board, robots);
            thicken(board);
            board = spread(board);
            System.out.println(report(board));
        }
    }
}
