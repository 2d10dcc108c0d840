// Teen Shark by trying every meal, each on its own copy of the board.

import java.util.Scanner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static class Fish {
        final int number, direction;

        Fish(int number, int direction) {
            this.number = number;
            this.direction = direction;
        }
    }

    static final Fish EMPTY = new Fish(0, 0);
    // Up first, then counter-clockwise: a turn adds 1.
    static final int[][] DIRECTIONS = {
        {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}
    };

    static boolean inside(int row, int column) {
        return 0 <= row && row < 4 && 0 <= column && column < 4;
    }

    static Cell locate(Fish[][] board, int number) {
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                if (board[row][column].number == number) return new Cell(row, column);
            }
        }
        return null;
    }

    static void moveFish(Fish[][] board, int sharkRow, int sharkColumn) {
        for (int number = 1; number <= 16; number++) {
            Cell cell = locate(board, number);
            if (cell == null) continue; // it has been eaten
            int direction = board[cell.row][cell.column].direction, r, c;
            while (true) {
                r = cell.row + DIRECTIONS[direction][0];
                c = cell.column + DIRECTIONS[direction][1];
                if (inside(r, c) && !(r == sharkRow && c == sharkColumn)) break;
                direction = (direction + 1) % 8;
            }
            board[cell.row][cell.column] = board[r][c];
            board[r][c] = new Fish(number, direction);
        }
    }

    // The most that the shark can eat, starting with the fish on this cell.
    static int hunt(Fish[][] original, int row, int column) {
        Fish[][] board = new Fish[4][];
        for (int r = 0; r < 4; r++) board[r] = original[r].clone();
        Fish prey = board[row][column];
        board[row][column] = EMPTY;
        moveFish(board, row, column);
        int down = DIRECTIONS[prey.direction][0], right = DIRECTIONS[prey.direction][1];
        int best = 0;
        for (int steps = 1; steps < 4; steps++) {
            int r = row + down * steps, c = column + right * steps;
            if (!inside(r, c)) break; // the edge ends the ray
            if (board[r][c].number == 0) continue; // an empty cell does not
            best = Math.max(best, hunt(board, r, c));
        }
        return prey.number + best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Fish[][] board = new Fish[4][4];
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                board[row][column] = new Fish(in.nextInt(), in.nextInt() - 1);
            }
        }
        System.out.println(hunt(board, 0, 0));
    }
}
