// 2048 by trying every sequence of moves, with one slide to the left and a quarter turn.

import java.util.Scanner;

public class Main {
    static final int MOVES = 5;

    static int[] slideLeft(int[] row) {
        int[] tiles = new int[row.length];
        int count = 0;
        for (int tile : row) {
            if (tile != 0) tiles[count++] = tile;
        }
        int[] result = new int[row.length];
        int index = 0, placed = 0;
        while (index < count) {
            if (index + 1 < count && tiles[index] == tiles[index + 1]) {
                result[placed++] = 2 * tiles[index];
                index += 2; // past both, so that the new tile is not looked at again
            } else {
                result[placed++] = tiles[index];
                index += 1;
            }
        }
        return result;
    }

    // A quarter turn clockwise: each column, read from the bottom up, becomes a row.
    static int[][] rotate(int[][] board) {
        int side = board.length;
        int[][] turned = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                turned[row][column] = board[side - 1 - column][row];
            }
        }
        return turned;
    }

    static int largest(int[][] board) {
        int most = 0;
        for (int[] row : board) {
            for (int tile : row) most = Math.max(most, tile);
        }
        return most;
    }

    // The largest tile that the remaining moves can make.
    static int search(int[][] board, int movesLeft) {
        if (movesLeft == 0) return largest(board);
        int best = 0;
        for (int turn = 0; turn < 4; turn++) {
            int[][] after = new int[board.length][];
            for (int row = 0; row < board.length; row++) after[row] = slideLeft(board[row]);
            best = Math.max(best, search(after, movesLeft - 1));
            board = rotate(board);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt();
        int[][] board = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) board[row][column] = in.nextInt();
        }
        System.out.println(search(board, MOVES));
    }
}
