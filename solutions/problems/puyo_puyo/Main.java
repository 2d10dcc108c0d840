// Puyo Puyo on the grid as it is given, with a recursive flood fill.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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

    static final int ROWS = 12, COLUMNS = 6;
    static final char EMPTY = '.';
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    // Add this cell to the group, and every unseen cell of its colour that it leads to.
    static void flood(char[][] field, boolean[][] seen, int row, int column, List<Cell> group) {
        seen[row][column] = true;
        group.add(new Cell(row, column));
        for (int side = 0; side < 4; side++) {
            int r = row + DR[side], c = column + DC[side];
            boolean inside = 0 <= r && r < ROWS && 0 <= c && c < COLUMNS;
            if (inside && !seen[r][c] && field[r][c] == field[row][column]) {
                flood(field, seen, r, c, group);
            }
        }
    }

    // Erase every group of four or more, and tell whether there was one.
    static boolean popGroups(char[][] field) {
        boolean[][] seen = new boolean[ROWS][COLUMNS];
        boolean popped = false;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                if (field[row][column] == EMPTY || seen[row][column]) continue;
                List<Cell> group = new ArrayList<>();
                flood(field, seen, row, column, group);
                if (group.size() >= 4) {
                    popped = true;
                    for (Cell cell : group) field[cell.row][cell.column] = EMPTY;
                }
            }
        }
        return popped;
    }

    static void fall(char[][] field) {
        for (int column = 0; column < COLUMNS; column++) {
            Deque<Character> pieces = new ArrayDeque<>();
            for (char[] line : field) {
                if (line[column] != EMPTY) pieces.push(line[column]);
            }
            // The last piece collected is the lowest, so it is the first to go back.
            for (int row = ROWS - 1; row >= 0; row--) {
                field[row][column] = pieces.isEmpty() ? EMPTY : pieces.pop();
            }
        }
    }

    static int chainLength(char[][] field) {
        int rounds = 0;
        while (popGroups(field)) {
            fall(field);
            rounds++;
        }
        return rounds;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[][] field = new char[ROWS][];
        for (int row = 0; row < ROWS; row++) field[row] = in.next().toCharArray();
        System.out.println(chainLength(field));
    }
}
