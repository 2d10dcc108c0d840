// Fine Dust cell by cell: spread into a second board, then pass the dust along each loop.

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

    static final int PURIFIER = -1;
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int[][] spread(int[][] board) {
        int rows = board.length, columns = board[0].length;
        int[][] after = new int[rows][]; // read from `board`, write to `after`
        for (int row = 0; row < rows; row++) after[row] = board[row].clone();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (board[row][column] < 5) continue;
                int share = board[row][column] / 5;
                for (int[] side : SIDES) {
                    int r = row + side[0], c = column + side[1];
                    if (0 <= r && r < rows && 0 <= c && c < columns && board[r][c] != PURIFIER) {
                        after[r][c] += share;
                        after[row][column] -= share;
                    }
                }
            }
        }
        return after;
    }

    // The cells that the air passes, from the purifier's outlet to its inlet.
    static List<Cell> loop(int ownRow, int farRow, int columns) {
        int away = farRow > ownRow ? 1 : -1;
        List<Cell> cells = new ArrayList<>();
        for (int column = 1; column < columns - 1; column++) cells.add(new Cell(ownRow, column));
        for (int row = ownRow; row != farRow; row += away) cells.add(new Cell(row, columns - 1));
        for (int column = columns - 1; column > 0; column--) cells.add(new Cell(farRow, column));
        for (int row = farRow; row != ownRow; row -= away) cells.add(new Cell(row, 0));
        return cells;
    }

    static void blow(int[][] board, List<Cell> cells) {
        int carried = 0; // clean air comes out
        for (Cell cell : cells) {
            int lying = board[cell.row][cell.column];
            board[cell.row][cell.column] = carried;
            carried = lying;
        }
        // What is still carried has gone into the purifier.
    }

    static int total(int[][] board) {
        int sum = 0;
        for (int[] line : board) {
            for (int dust : line) {
                if (dust != PURIFIER) sum += dust;
            }
        }
        return sum;
    }

    static int simulate(int[][] board, int seconds) {
        int rows = board.length, columns = board[0].length;
        int top = 0;
        while (board[top][0] != PURIFIER) top++;
        List<Cell> upper = loop(top, 0, columns), lower = loop(top + 1, rows - 1, columns);
        for (int second = 0; second < seconds; second++) {
            board = spread(board);
            blow(board, upper);
            blow(board, lower);
        }
        return total(board);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), seconds = in.nextInt();
        int[][] board = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) board[row][column] = in.nextInt();
        }
        System.out.println(simulate(board, seconds));
    }
}
