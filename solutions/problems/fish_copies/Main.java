// Fish Copies by counting: fish with the same cell and direction are one number.

import java.util.ArrayList;
import java.util.Arrays;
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

    // Clockwise from the left, as in the input.
    static final int[][] SWIMS = {
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}
    };
    // The shark's order: up, left, down, right.
    static final int[][] STEPS = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

    static int[][][] noFish() {
        return new int[4][4][8];  // how many there are, by row, column and direction
    }

    static boolean inside(int row, int column) {
        return 0 <= row && row < 4 && 0 <= column && column < 4;
    }

    static int sum(int[] numbers) {
        int total = 0;
        for (int number : numbers) total += number;
        return total;
    }

    static int[][][] swim(int[][][] fish, Cell shark, int[][] smellyUntil, int now) {
        int[][][] moved = noFish();
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                for (int direction = 0; direction < 8; direction++) {
                    // if all are barred
                    int toRow = row, toColumn = column, toDirection = direction;
                    for (int turns = 0; turns < 8; turns++) {
                        int d = (direction - turns + 8) % 8;
                        int r = row + SWIMS[d][0], c = column + SWIMS[d][1];
                        boolean hasShark = r == shark.row && c == shark.column;
                        if (inside(r, c) && !hasShark && smellyUntil[r][c] < now) {
                            toRow = r;
                            toColumn = c;
                            toDirection = d;
                            break;
                        }
                    }
                    moved[toRow][toColumn][toDirection] += fish[row][column][direction];
                }
            }
        }
        return moved;
    }

    static List<Cell> choosePath(int[][][] fish, Cell shark) {
        int most = -1;  // so that a path with no fish is still taken
        List<Cell> best = new ArrayList<>();
        // The three base-4 digits of 0 to 63 are the paths in dictionary order.
        for (int code = 0; code < 64; code++) {
            int r = shark.row, c = shark.column;
            List<Cell> path = new ArrayList<>();
            for (int step : new int[] {code / 16, code / 4 % 4, code % 4}) {
                r += STEPS[step][0];
                c += STEPS[step][1];
                if (inside(r, c)) path.add(new Cell(r, c));
            }
            if (path.size() < 3) continue;
            int caught = 0;
            boolean[][] counted = new boolean[4][4];
            for (Cell cell : path) {
                if (!counted[cell.row][cell.column]) caught += sum(fish[cell.row][cell.column]);
                counted[cell.row][cell.column] = true;
            }
            if (caught > most) {
                most = caught;
                best = path;
            }
        }
        return best;
    }

    static void hunt(int[][][] fish, List<Cell> path, int[][] smellyUntil, int now) {
        for (Cell cell : path) {
            int r = cell.row, c = cell.column;
            if (sum(fish[r][c]) > 0) {
                Arrays.fill(fish[r][c], 0);
                smellyUntil[r][c] = now + 2;
            }
        }
    }

    static void addCopies(int[][][] fish, int[][][] remembered) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                for (int d = 0; d < 8; d++) fish[r][c][d] += remembered[r][c][d];
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt(), rounds = in.nextInt();
        int[][][] fish = noFish();
        for (int i = 0; i < count; i++) {
            int r = in.nextInt() - 1, c = in.nextInt() - 1, d = in.nextInt() - 1;
            fish[r][c][d]++;
        }
        Cell shark = new Cell(in.nextInt() - 1, in.nextInt() - 1);
        int[][] smellyUntil = new int[4][4];  // the last round in which each cell smells
        for (int now = 1; now <= rounds; now++) {
            int[][][] remembered = fish;  // no copy is needed: swimming makes a new table
            fish = swim(remembered, shark, smellyUntil, now);
            List<Cell> path = choosePath(fish, shark);
            hunt(fish, path, smellyUntil, now);
            shark = path.get(2);
            addCopies(fish, remembered);
        }
        int total = 0;
        for (int[][] row : fish) {
            for (int[] cell : row) total += sum(cell);
        }
        System.out.println(total);
    }
}
