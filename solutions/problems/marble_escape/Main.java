// Marble Escape by breadth-first search, where a position is the pair of the marbles' cells.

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

        boolean isAt(Cell other) {
            return row == other.row && column == other.column;
        }
    }

    static class Position {
        Cell red, blue;

        Position(Cell red, Cell blue) {
            this.red = red;
            this.blue = blue;
        }
    }

    static final int MOST_TILTS = 10;
    static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Where a marble would end if it were alone: against a wall, or in the hole.
    static Cell roll(char[][] board, Cell cell, int[] direction) {
        int row = cell.row, column = cell.column, down = direction[0], right = direction[1];
        while (board[row][column] != 'O' && board[row + down][column + right] != '#') {
            row += down;
            column += right;
        }
        return new Cell(row, column);
    }

    static int travelled(Cell start, Cell end) {
        return Math.abs(end.row - start.row) + Math.abs(end.column - start.column);
    }

    static Position tilt(char[][] board, Position position, int[] direction) {
        Cell red = roll(board, position.red, direction);
        Cell blue = roll(board, position.blue, direction);
        if (red.isAt(blue) && board[red.row][red.column] != 'O') {
            // One cell cannot hold both: the marble that came further was behind, and stays behind.
            Cell behind = new Cell(red.row - direction[0], red.column - direction[1]);
            if (travelled(position.red, red) > travelled(position.blue, blue)) {
                red = behind;
            } else {
                blue = behind;
            }
        }
        return new Position(red, blue);
    }

    static Cell find(char[][] board, char letter) {
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] == letter) return new Cell(row, column);
            }
        }
        return null;
    }

    static int fewestTilts(char[][] board, int limit) {
        int rows = board.length, columns = board[0].length;
        Cell hole = find(board, 'O');
        Position start = new Position(find(board, 'R'), find(board, 'B'));
        List<Position> ring = new ArrayList<>();
        boolean[][][][] seen = new boolean[rows][columns][rows][columns];
        ring.add(start);
        seen[start.red.row][start.red.column][start.blue.row][start.blue.column] = true;
        for (int tilts = 1; tilts <= limit; tilts++) {
            List<Position> nextRing = new ArrayList<>();
            for (Position position : ring) {
                for (int[] direction : DIRECTIONS) {
                    Position after = tilt(board, position, direction);
                    Cell red = after.red, blue = after.blue;
                    // Blue first: it loses even if red dropped too.
                    if (blue.isAt(hole)) continue;
                    if (red.isAt(hole)) return tilts;
                    if (!seen[red.row][red.column][blue.row][blue.column]) {
                        seen[red.row][red.column][blue.row][blue.column] = true;
                        nextRing.add(after);
                    }
                }
            }
            ring = nextRing;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        char[][] board = new char[rows][columns];
        for (int row = 0; row < rows; row++) board[row] = in.next().toCharArray();
        System.out.println(fewestTilts(board, MOST_TILTS));
    }
}
