// Firestorm by direct simulation: turn into a new board, then melt from a list.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    // Clockwise: within a square, (r, c) goes to (c, side - 1 - r).
    static int[][] turn(int[][] board, int side) {
        int size = board.length;
        int[][] after = new int[size][size];
        for (int top = 0; top < size; top += side) {
            for (int left = 0; left < size; left += side) {
                for (int r = 0; r < side; r++) {
                    for (int c = 0; c < side; c++) {
                        after[top + c][left + side - 1 - r] = board[top + r][left + c];
                    }
                }
            }
        }
        return after;
    }

    static int icyNeighbours(int[][] board, int row, int column) {
        int size = board.length, count = 0;
        for (int[] side : SIDES) {
            int r = row + side[0], c = column + side[1];
            if (0 <= r && r < size && 0 <= c && c < size && board[r][c] > 0) count++;
        }
        return count;
    }

    // Decide for every cell before changing any.
    static void melt(int[][] board) {
        int size = board.length;
        List<int[]> melting = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] > 0 && icyNeighbours(board, row, column) < 3) {
                    melting.add(new int[] {row, column});
                }
            }
        }
        for (int[] cell : melting) board[cell[0]][cell[1]]--;
    }

    static int groupSize(int[][] board, boolean[][] seen, int row, int column) {
        int size = board.length, cells = 0;
        seen[row][column] = true;
        Queue<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {row, column});
        while (!waiting.isEmpty()) {
            int[] cell = waiting.poll();
            cells++;
            for (int[] side : SIDES) {
                int r = cell[0] + side[0], c = cell[1] + side[1];
                if (0 <= r && r < size && 0 <= c && c < size && board[r][c] > 0 && !seen[r][c]) {
                    seen[r][c] = true;
                    waiting.add(new int[] {r, c});
                }
            }
        }
        return cells;
    }

    static int largestGroup(int[][] board) {
        int size = board.length, largest = 0;
        boolean[][] seen = new boolean[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] > 0 && !seen[row][column]) {
                    largest = Math.max(largest, groupSize(board, seen, row, column));
                }
            }
        }
        return largest;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), spells = in.nextInt();
        int size = 1 << n;
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        for (int spell = 0; spell < spells; spell++) {
            int level = in.nextInt();
            board = turn(board, 1 << level);
            melt(board);
        }
        int total = 0;
        for (int[] row : board) {
            for (int amount : row) total += amount;
        }
        System.out.println(total);
        System.out.println(largestGroup(board));
    }
}
