// Block Game by direct simulation: find every group afresh, remove the best, fall, turn, fall.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static final int EMPTY = -2;
    static final int BLACK = -1;
    static final int RAINBOW = 0;
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static List<Cell> flood(int[][] board, boolean[][] seen, Cell start) {
        int n = board.length, colour = board[start.row][start.column];
        List<Cell> group = new ArrayList<>();
        seen[start.row][start.column] = true;
        Queue<Cell> waiting = new ArrayDeque<>();
        waiting.add(start);
        while (!waiting.isEmpty()) {
            Cell cell = waiting.poll();
            group.add(cell);
            for (int[] side : SIDES) {
                int r = cell.row + side[0], c = cell.column + side[1];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                if (board[r][c] == colour || board[r][c] == RAINBOW) {
                    seen[r][c] = true;
                    waiting.add(new Cell(r, c));
                }
            }
        }
        return group;
    }

    // The group to remove; empty if there is none.
    static List<Cell> choose(int[][] board) {
        int n = board.length, bestRainbows = 0;
        boolean[][] seen = new boolean[n][n];
        List<Cell> best = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                // In reading order, the first coloured block that we meet in a group is its anchor.
                if (board[row][column] <= 0 || seen[row][column]) continue;
                List<Cell> group = flood(board, seen, new Cell(row, column));
                int rainbows = 0;
                for (Cell cell : group) {
                    if (board[cell.row][cell.column] == RAINBOW) {
                        rainbows++;
                        seen[cell.row][cell.column] = false;  // another colour may need it
                    }
                }
                // A later anchor is lower or further right, so it takes a tie.
                boolean better = group.size() > best.size()
                        || (group.size() == best.size() && rainbows >= bestRainbows);
                if (group.size() >= 2 && better) {
                    best = group;
                    bestRainbows = rainbows;
                }
            }
        }
        return best;
    }

    static int removeGroup(int[][] board, List<Cell> group) {
        for (Cell cell : group) board[cell.row][cell.column] = EMPTY;
        return group.size() * group.size();
    }

    static void fall(int[][] board) {
        int n = board.length;
        for (int column = 0; column < n; column++) {
            int landing = n - 1;  // the row where the next block comes to rest
            for (int row = n - 1; row >= 0; row--) {
                int block = board[row][column];
                if (block == BLACK) {
                    landing = row - 1;
                } else if (block != EMPTY) {
                    board[row][column] = EMPTY;
                    board[landing][column] = block;
                    landing--;
                }
            }
        }
    }

    // Counter-clockwise: (r, c) goes to (n - 1 - c, r).
    static int[][] turn(int[][] board) {
        int n = board.length;
        int[][] after = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) after[n - 1 - c][r] = board[r][c];
        }
        return after;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), colours = in.nextInt();
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) board[row][column] = in.nextInt();
        }
        int score = 0;
        while (true) {
            List<Cell> group = choose(board);
            if (group.isEmpty()) break;
            score += removeGroup(board, group);
            fall(board);
            board = turn(board);
            fall(board);
        }
        System.out.println(score);
    }
}
