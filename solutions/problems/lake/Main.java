// Lake Ripples by direct simulation: one function for each phase of a turn.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static class Stone {
        int row, column, weight; // the row and column where it lands, and its weight

        Stone(int row, int column, int weight) {
            this.row = row;
            this.column = column;
            this.weight = weight;
        }
    }

    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int TURN_LIMIT = 50;

    static List<Cell> neighbours(int rows, int columns, int row, int column) {
        List<Cell> cells = new ArrayList<>();
        for (int[] side : SIDES) {
            int r = row + side[0], c = column + side[1];
            if (0 <= r && r < rows && 0 <= c && c < columns) cells.add(new Cell(r, c));
        }
        return cells;
    }

    static int[][] ripple(int rows, int columns, List<Stone> stones) {
        int[][] waves = new int[rows][columns];
        for (Stone stone : stones) {
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    int distance = Math.abs(r - stone.row) + Math.abs(c - stone.column);
                    int wave = 3 * stone.weight - 5 * distance;
                    if (wave > 0) waves[r][c] += wave;
                }
            }
        }
        return waves;
    }

    static int score(int[][] waves, int[][] mud) {
        int total = 0;
        for (int r = 0; r < mud.length; r++) {
            for (int c = 0; c < mud[0].length; c++) {
                if (waves[r][c] > mud[r][c]) total += waves[r][c] - mud[r][c];
            }
        }
        return total;
    }

    // Read the old board and write a new one, so that all cells settle at once.
    static int[][] settle(int[][] mud) {
        int rows = mud.length, columns = mud[0].length;
        int[][] after = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (mud[row][column] == 0) continue;
                int muddy = 0;
                for (Cell other : neighbours(rows, columns, row, column)) {
                    if (mud[other.row][other.column] > 0) muddy++;
                }
                // A cell on the border never counts four.
                int loss = muddy == 4 ? 1 : 2;
                after[row][column] = Math.max(mud[row][column] - loss, 0);
            }
        }
        return after;
    }

    static void drift(int[][] mud) {
        for (int[] line : mud) {
            for (int c = 1; c < line.length; c++) line[c - 1] = line[c];
            line[line.length - 1] = 0;
        }
    }

    // The list is also the queue of the search.
    static List<Cell> findPatch(int[][] waves, boolean[][] seen, int row, int column) {
        List<Cell> patch = new ArrayList<>();
        patch.add(new Cell(row, column));
        seen[row][column] = true;
        for (int head = 0; head < patch.size(); head++) {
            Cell cell = patch.get(head);
            for (Cell other : neighbours(waves.length, waves[0].length, cell.row, cell.column)) {
                if (waves[other.row][other.column] > 0 && !seen[other.row][other.column]) {
                    seen[other.row][other.column] = true;
                    patch.add(other);
                }
            }
        }
        return patch;
    }

    static void deposit(int[][] waves, int[][] mud) {
        int rows = mud.length, columns = mud[0].length;
        boolean[][] seen = new boolean[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (waves[row][column] == 0 || seen[row][column]) continue;
                List<Cell> patch = findPatch(waves, seen, row, column);
                int total = 0;
                for (Cell cell : patch) total += waves[cell.row][cell.column];
                for (Cell cell : patch) mud[cell.row][cell.column] += total / patch.size();
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), catapults = in.nextInt();
        // The stones that land in each turn.
        List<List<Stone>> landings = new ArrayList<>();
        for (int turn = 0; turn <= TURN_LIMIT; turn++) landings.add(new ArrayList<>());
        int lastTurn = 0;
        for (int i = 0; i < catapults; i++) {
            int column = in.nextInt(), start = in.nextInt(), interval = in.nextInt();
            int weight = in.nextInt(), reach = in.nextInt(), count = in.nextInt();
            for (int earlier = 0; earlier < count; earlier++) {
                int turn = start + earlier * interval + reach - 1;
                // A stone that lands too late still keeps the game going to the limit.
                lastTurn = Math.max(lastTurn, Math.min(turn, TURN_LIMIT));
                if (turn <= TURN_LIMIT) {
                    landings.get(turn).add(new Stone(rows - reach, column, weight));
                }
            }
        }
        // the wave or the mud of each cell
        int[][] mud = new int[rows][columns], waves;
        StringJoiner scores = new StringJoiner(" ");
        for (int turn = 1; turn <= lastTurn; turn++) {
            waves = ripple(rows, columns, landings.get(turn));
            scores.add(String.valueOf(score(waves, mud)));
            mud = settle(mud);
            drift(mud);
            deposit(waves, mud);
        }
        System.out.println(scores);
    }
}
