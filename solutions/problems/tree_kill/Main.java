// Tree Kill by direct simulation: one function for each phase of a year.

import java.util.ArrayList;
import java.util.List;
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
    static final int[][] DIAGONALS = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    static List<Cell> neighbours(int size, int row, int column) {
        List<Cell> cells = new ArrayList<>();
        for (int[] side : SIDES) {
            int r = row + side[0], c = column + side[1];
            if (0 <= r && r < size && 0 <= c && c < size) cells.add(new Cell(r, c));
        }
        return cells;
    }

    // Safe in place: growing never changes which cells are wooded.
    static void grow(int[][] board) {
        int size = board.length;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] <= 0) continue;
                for (Cell other : neighbours(size, row, column)) {
                    if (board[other.row][other.column] > 0) board[row][column]++;
                }
            }
        }
    }

    // Read the old board and write a new one, so that all cells spread at once.
    static int[][] spread(int[][] board, int[][] poisonedUntil, int year) {
        int size = board.length;
        int[][] after = new int[size][];
        for (int row = 0; row < size; row++) after[row] = board[row].clone();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] <= 0) continue;
                List<Cell> free = new ArrayList<>();
                for (Cell other : neighbours(size, row, column)) {
                    int r = other.row, c = other.column;
                    if (board[r][c] == 0 && poisonedUntil[r][c] < year) free.add(other);
                }
                for (Cell other : free) {
                    after[other.row][other.column] += board[row][column] / free.size();
                }
            }
        }
        return after;
    }

    static List<Cell> covered(int[][] board, int reach, int row, int column) {
        int size = board.length;
        List<Cell> cells = new ArrayList<>();
        cells.add(new Cell(row, column));
        for (int[] diagonal : DIAGONALS) {
            for (int distance = 1; distance <= reach; distance++) {
                int r = row + diagonal[0] * distance, c = column + diagonal[1] * distance;
                if (r < 0 || r >= size || c < 0 || c >= size) break;
                // A cell without trees is covered first, and only then ends the diagonal.
                cells.add(new Cell(r, c));
                if (board[r][c] <= 0) break;
            }
        }
        return cells;
    }

    // The cells that the best spray covers; none if no tree is left.
    static List<Cell> choose(int[][] board, int reach) {
        int size = board.length, most = 0;
        List<Cell> best = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] <= 0) continue;
                List<Cell> cells = covered(board, reach, row, column);
                int trees = 0;
                for (Cell cell : cells) trees += Math.max(board[cell.row][cell.column], 0);
                // Strictly more, so a tie stays with the topmost, leftmost cell.
                if (trees > most) {
                    most = trees;
                    best = cells;
                }
            }
        }
        return best;
    }

    static int spray(int[][] board, int[][] poisonedUntil, List<Cell> cells, int lastYear) {
        int killed = 0;
        for (Cell cell : cells) {
            if (board[cell.row][cell.column] > 0) {
                killed += board[cell.row][cell.column];
                board[cell.row][cell.column] = 0;
            }
            poisonedUntil[cell.row][cell.column] = lastYear;
        }
        return killed;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), years = in.nextInt();
        int reach = in.nextInt(), duration = in.nextInt();
        // -1 for a wall, 0 for an empty cell, else a number of trees
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        // the last year in which each cell is poisoned
        int[][] poisonedUntil = new int[size][size];
        long killed = 0;
        for (int year = 1; year <= years; year++) {
            grow(board);
            board = spread(board, poisonedUntil, year);
            List<Cell> cells = choose(board, reach);
            killed += spray(board, poisonedUntil, cells, year + duration);
        }
        System.out.println(killed);
    }
}
