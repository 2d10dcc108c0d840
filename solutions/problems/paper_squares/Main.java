// Paper Squares by backtracking: the first uncovered cell must be a sheet's top left corner.

import java.util.Scanner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static final int SIZE = 10;
    static final int TOO_MANY = 26; // one more than all the sheets there are

    static Cell firstUncovered(int[][] board) {
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (board[row][column] == 1) return new Cell(row, column);
            }
        }
        return null;
    }

    static boolean fits(int[][] board, int top, int left, int side) {
        if (top + side > SIZE || left + side > SIZE) return false;
        for (int row = top; row < top + side; row++) {
            for (int column = left; column < left + side; column++) {
                if (board[row][column] == 0) return false;
            }
        }
        return true;
    }

    static void fill(int[][] board, int top, int left, int side, int value) {
        for (int row = top; row < top + side; row++) {
            for (int column = left; column < left + side; column++) board[row][column] = value;
        }
    }

    // The size of the smallest cover that continues this one, or best if none is smaller.
    static int search(int[][] board, int[] stock, int used, int best) {
        if (used >= best) return best;
        Cell corner = firstUncovered(board);
        if (corner == null) return used;
        int row = corner.row, column = corner.column;
        for (int side = 5; side > 0; side--) {
            if (stock[side] > 0 && fits(board, row, column, side)) {
                fill(board, row, column, side, 0);
                stock[side]--;
                best = search(board, stock, used + 1, best);
                stock[side]++;
                fill(board, row, column, side, 1);
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] board = new int[SIZE][SIZE]; // 1 where a sheet is still needed
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) board[row][column] = in.nextInt();
        }
        int[] stock = {0, 5, 5, 5, 5, 5}; // the sheets left, by side
        int best = search(board, stock, 0, TOO_MANY);
        System.out.println(best < TOO_MANY ? best : -1);
    }
}
