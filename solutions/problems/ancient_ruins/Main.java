// Ancient Ruins by direct simulation: one function for each phase of a round.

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

    static final int SIZE = 5;
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    // A new board, with one 3 x 3 square turned clockwise so many times.
    static int[][] turned(int[][] board, int top, int left, int quarters) {
        for (int quarter = 0; quarter < quarters; quarter++) {
            int[][] after = new int[SIZE][];
            for (int row = 0; row < SIZE; row++) after[row] = board[row].clone();
            for (int r = 0; r < 3; r++) {
                for (int c = 0; c < 3; c++) after[top + c][left + 2 - r] = board[top + r][left + c];
            }
            board = after;
        }
        return board;
    }

    static List<Cell> groupAt(int[][] board, boolean[][] seen, Cell start) {
        seen[start.row][start.column] = true;
        // The list is the queue too: the loop goes on to the cells that it adds.
        List<Cell> group = new ArrayList<>();
        group.add(start);
        for (int index = 0; index < group.size(); index++) {
            Cell cell = group.get(index);
            for (int[] side : SIDES) {
                int r = cell.row + side[0], c = cell.column + side[1];
                boolean inside = 0 <= r && r < SIZE && 0 <= c && c < SIZE;
                if (inside && !seen[r][c] && board[r][c] == board[cell.row][cell.column]) {
                    seen[r][c] = true;
                    group.add(new Cell(r, c));
                }
            }
        }
        return group;
    }

    // All the cells in matches. The board stays as it is.
    static List<Cell> matched(int[][] board) {
        boolean[][] seen = new boolean[SIZE][SIZE];
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (seen[row][column]) continue;
                List<Cell> group = groupAt(board, seen, new Cell(row, column));
                if (group.size() >= 3) cells.addAll(group);
            }
        }
        return cells;
    }

    // The board after the best choice, or the same board if none makes a match.
    static int[][] turn(int[][] board) {
        int most = 0;
        int[][] best = board;
        // The loops nest in the order of the tie-break, and only a better choice replaces the best.
        for (int quarters = 1; quarters <= 3; quarters++) {
            for (int left = 0; left < 3; left++) {
                for (int top = 0; top < 3; top++) {
                    int[][] candidate = turned(board, top, left, quarters);
                    int count = matched(candidate).size();
                    if (count > most) {
                        most = count;
                        best = candidate;
                    }
                }
            }
        }
        return best;
    }

    static int collect(int[][] board) {
        List<Cell> cells = matched(board);
        for (Cell cell : cells) board[cell.row][cell.column] = 0;
        return cells.size();
    }

    static void refill(int[][] board, Queue<Integer> spares) {
        for (int column = 0; column < SIZE; column++) {
            for (int row = SIZE - 1; row >= 0; row--) {
                if (board[row][column] == 0) board[row][column] = spares.remove();
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rounds = in.nextInt(), count = in.nextInt();
        // 0 for a cell that waits to be refilled
        int[][] board = new int[SIZE][SIZE];
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) board[row][column] = in.nextInt();
        }
        Queue<Integer> spares = new ArrayDeque<>();
        for (int index = 0; index < count; index++) spares.add(in.nextInt());
        List<String> scores = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            board = turn(board);
            int score = 0;
            while (!matched(board).isEmpty()) {
                score += collect(board);
                refill(board, spares);
            }
            if (score == 0) break;
            scores.add(String.valueOf(score));
        }
        System.out.println(String.join(" ", scores));
    }
}
