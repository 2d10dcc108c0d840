// Artistry: measure the groups, add up the edges between them, and turn into a copy.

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

    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static List<Cell> flood(int[][] board, boolean[][] seen, Cell start) {
        int n = board.length;
        List<Cell> members = new ArrayList<>();
        seen[start.row][start.column] = true;
        Queue<Cell> waiting = new ArrayDeque<>();
        waiting.add(start);
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            members.add(cell);
            for (int[] side : SIDES) {
                int r = cell.row + side[0], c = cell.column + side[1];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (seen[r][c] || board[r][c] != board[cell.row][cell.column]) continue;
                seen[r][c] = true;
                waiting.add(new Cell(r, c));
            }
        }
        return members;
    }

    // For each cell, the size of its group.
    static int[][] findGroups(int[][] board) {
        int n = board.length;
        boolean[][] seen = new boolean[n][n];
        int[][] groupSize = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (seen[row][column]) continue;
                List<Cell> members = flood(board, seen, new Cell(row, column));
                for (Cell cell : members) groupSize[cell.row][cell.column] = members.size();
            }
        }
        return groupSize;
    }

    static int score(int[][] board, int[][] groupSize) {
        int n = board.length, points = 0;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                // Only down and right, so that each edge is met once.
                Cell[] onward = {new Cell(row + 1, column), new Cell(row, column + 1)};
                for (Cell other : onward) {
                    int r = other.row, c = other.column;
                    if (r < n && c < n && board[r][c] != board[row][column]) {
                        int cells = groupSize[row][column] + groupSize[r][c];
                        points += cells * board[row][column] * board[r][c];
                    }
                }
            }
        }
        return points;
    }

    // Counter-clockwise: (r, c) goes to (n - 1 - c, r).
    static int[][] turnCross(int[][] board) {
        int n = board.length, middle = n / 2;
        int[][] after = new int[n][];
        for (int r = 0; r < n; r++) after[r] = board[r].clone();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (r == middle || c == middle) after[n - 1 - c][r] = board[r][c];
            }
        }
        return after;
    }

    // Clockwise: within a square, (r, c) goes to (c, side - 1 - r).
    static int[][] turnCorners(int[][] board) {
        int n = board.length, side = n / 2;
        int[][] after = new int[n][];
        for (int r = 0; r < n; r++) after[r] = board[r].clone();
        for (int top : new int[] {0, side + 1}) {
            for (int left : new int[] {0, side + 1}) {
                for (int r = 0; r < side; r++) {
                    for (int c = 0; c < side; c++) {
                        after[top + c][left + side - 1 - r] = board[top + r][left + c];
                    }
                }
            }
        }
        return after;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) board[row][column] = in.nextInt();
        }
        int[][] groupSize = findGroups(board);
        int total = score(board, groupSize);
        for (int turn = 0; turn < 3; turn++) {
            board = turnCross(board);
            board = turnCorners(board);
            groupSize = findGroups(board);
            total += score(board, groupSize);
        }
        System.out.println(total);
    }
}
