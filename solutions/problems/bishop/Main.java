// Bishop by two searches: a bishop on a light square never attacks one on a dark square.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Square {
        int up, down; // the numbers of its rising and its falling diagonal

        Square(int up, int down) {
            this.up = up;
            this.down = down;
        }
    }

    static List<Square> allowedSquares(int[][] board, int colour) {
        int size = board.length;
        List<Square> squares = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] == 1 && (row + column) % 2 == colour) {
                    squares.add(new Square(row + column, row - column + size - 1));
                }
            }
        }
        return squares;
    }

    // The most bishops in all, when count of them stand and the others go on from start.
    static int place(List<Square> squares, int start, int count,
                     boolean[] rising, boolean[] falling) {
        int best = count;
        for (int index = start; index < squares.size(); index++) {
            int up = squares.get(index).up, down = squares.get(index).down;
            if (!rising[up] && !falling[down]) {
                rising[up] = falling[down] = true;
                best = Math.max(best, place(squares, index + 1, count + 1, rising, falling));
                rising[up] = falling[down] = false;
            }
        }
        return best;
    }

    static int mostBishops(int size, List<Square> squares) {
        int diagonals = 2 * size - 1;
        return place(squares, 0, 0, new boolean[diagonals], new boolean[diagonals]);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        List<Square> light = allowedSquares(board, 0), dark = allowedSquares(board, 1);
        System.out.println(mostBishops(size, light) + mostBishops(size, dark));
    }
}
