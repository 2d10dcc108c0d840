// Castle Defense by direct simulation: for every placement, play the game on the board.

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

    // Scan a growing half diamond from left to right; the first enemy met is the target.
    static Cell aim(int[][] board, int reach, int archerRow, int archerColumn) {
        for (int distance = 1; distance <= reach; distance++) {
            for (int sideways = 1 - distance; sideways < distance; sideways++) {
                int row = archerRow - (distance - Math.abs(sideways));
                int column = archerColumn + sideways;
                boolean inside = row >= 0 && 0 <= column && column < board[0].length;
                if (inside && board[row][column] == 1) return new Cell(row, column);
            }
        }
        return null;
    }

    static int kills(int[][] board, int reach, List<Integer> archers) {
        List<Cell> fallen = new ArrayList<>();
        // The archers walk up; the enemies stand still.
        for (int archerRow = board.length; archerRow > 0; archerRow--) {
            List<Cell> targets = new ArrayList<>();
            for (int column : archers) targets.add(aim(board, reach, archerRow, column));
            for (Cell target : targets) {
                if (target != null && board[target.row][target.column] == 1) {
                    board[target.row][target.column] = 0;
                    fallen.add(target);
                }
            }
        }
        // Undo, so that the next placement finds the board as it was.
        for (Cell cell : fallen) board[cell.row][cell.column] = 1;
        return fallen.size();
    }

    // The most kills over all ways to put the remaining archers, from the first free column on.
    static int place(int[][] board, int reach, List<Integer> archers, int firstFree) {
        if (archers.size() == 3) return kills(board, reach, archers);
        int best = 0;
        for (int column = firstFree; column < board[0].length; column++) {
            archers.add(column);
            best = Math.max(best, place(board, reach, archers, column + 1));
            archers.remove(archers.size() - 1);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), reach = in.nextInt();
        int[][] board = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) board[row][column] = in.nextInt();
        }
        System.out.println(place(board, reach, new ArrayList<>(), 0));
    }
}
