// Tornado: walk the spiral, and scatter each cell by one table that turns with the heading.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int[][] STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}; // left, down, right, up
    // Cells ahead, cells aside, per cent.
    static final int[][] SHARES = {
        {2, 0, 5},
        {1, 1, 10}, {1, -1, 10},
        {0, 1, 7}, {0, -1, 7},
        {0, 2, 2}, {0, -2, 2},
        {-1, 1, 1}, {-1, -1, 1},
    };

    // Returns the sand that is lost.
    static int land(int[][] board, int row, int column, int amount) {
        if (0 <= row && row < board.length && 0 <= column && column < board.length) {
            board[row][column] += amount;
            return 0;
        }
        return amount;
    }

    static int scatter(int[][] board, int row, int column, int direction) {
        int[] step = STEPS[direction], side = STEPS[(direction + 1) % 4];
        int sand = board[row][column];
        board[row][column] = 0;
        int rest = sand, lost = 0;
        for (int[] share : SHARES) {
            int ahead = share[0], aside = share[1], percent = share[2];
            int amount = sand * percent / 100;
            rest -= amount; // wherever it lands
            int r = row + ahead * step[0] + aside * side[0];
            int c = column + ahead * step[1] + aside * side[1];
            lost += land(board, r, c, amount);
        }
        return lost + land(board, row + step[0], column + step[1], rest);
    }

    static int travel(int[][] board) {
        int row = board.length / 2, column = row, lost = 0;
        for (int run = 0; ; run++) {
            int direction = run % 4;
            for (int i = 0; i < run / 2 + 1; i++) { // runs of 1, 1, 2, 2, 3, 3 and so on
                row += STEPS[direction][0];
                column += STEPS[direction][1];
                lost += scatter(board, row, column, direction);
                if (row == 0 && column == 0) return lost;
            }
        }
    }

    static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in =
                new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int size = nextInt(in);
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = nextInt(in);
        }
        System.out.println(travel(board));
    }
}
