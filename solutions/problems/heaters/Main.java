// Heaters: work out the wind once, then blow, level and cool round by round.

import java.util.Scanner;

public class Main {
    static final int RIGHT = 0, LEFT = 1, UP = 2, DOWN = 3; // a heater's number, less 1
    static final int[][] STEPS = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    static final int[][] ASIDES = {{UP, DOWN}, {UP, DOWN}, {RIGHT, LEFT}, {RIGHT, LEFT}};
    static final int WATCHED = 5;

    static boolean[][][] outerWalls(int rows, int columns) {
        // by cell and side: is the way out shut?
        boolean[][][] walls = new boolean[rows][columns][];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                walls[r][c] = new boolean[] {c == columns - 1, c == 0, r == 0, r == rows - 1};
            }
        }
        return walls;
    }

    static void addWall(boolean[][][] walls, int row, int column, int edge) {
        if (edge == 0) {
            walls[row][column][UP] = walls[row - 1][column][DOWN] = true;
        } else {
            walls[row][column][RIGHT] = walls[row][column + 1][LEFT] = true;
        }
    }

    static void addWind(int[][] gain, boolean[][][] walls, int row, int column, int facing) {
        int rows = gain.length, columns = gain[0].length;
        int down = STEPS[facing][0], right = STEPS[facing][1];
        // a set: two routes to a cell warm it once
        boolean[][] front = new boolean[rows][columns];
        front[row + down][column + right] = true;
        for (int strength = 5; strength > 0; strength--) {
            // where the wind stands after a step aside, or none
            boolean[][] starts = new boolean[rows][columns];
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (!front[r][c]) continue;
                    gain[r][c] += strength;
                    starts[r][c] = true;
                    for (int side : ASIDES[facing]) {
                        if (walls[r][c][side]) continue;
                        starts[r + STEPS[side][0]][c + STEPS[side][1]] = true;
                    }
                }
            }
            front = new boolean[rows][columns];
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (starts[r][c] && !walls[r][c][facing]) front[r + down][c + right] = true;
                }
            }
        }
    }

    static void blow(int[][] heat, int[][] gain) {
        for (int r = 0; r < heat.length; r++) {
            for (int c = 0; c < heat[0].length; c++) heat[r][c] += gain[r][c];
        }
    }

    static int[][] level(int[][] heat, boolean[][][] walls) {
        int[][] after = new int[heat.length][];
        for (int row = 0; row < heat.length; row++) after[row] = heat[row].clone();
        for (int row = 0; row < heat.length; row++) {
            for (int column = 0; column < heat[0].length; column++) {
                for (int side = 0; side < 4; side++) {
                    int r = row + STEPS[side][0], c = column + STEPS[side][1];
                    // Only the warmer cell of a pair acts, so the pair counts once.
                    if (!walls[row][column][side] && heat[row][column] > heat[r][c]) {
                        int amount = (heat[row][column] - heat[r][c]) / 4;
                        after[row][column] -= amount;
                        after[r][c] += amount;
                    }
                }
            }
        }
        return after;
    }

    static void cool(int[][] heat) {
        int rows = heat.length, columns = heat[0].length;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                boolean border = r == 0 || r == rows - 1 || c == 0 || c == columns - 1;
                if (border && heat[r][c] > 0) heat[r][c]--;
            }
        }
    }

    static boolean check(int[][] heat, int[][] room, int goal) {
        for (int r = 0; r < room.length; r++) {
            for (int c = 0; c < room[0].length; c++) {
                if (room[r][c] == WATCHED && heat[r][c] < goal) return false;
            }
        }
        return true;
    }

    static int simulate(int[][] room, boolean[][][] walls, int goal) {
        int rows = room.length, columns = room[0].length;
        int[][] gain = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (room[r][c] == 0 || room[r][c] == WATCHED) continue;
                addWind(gain, walls, r, c, room[r][c] - 1);
            }
        }
        int[][] heat = new int[rows][columns];
        for (int rounds = 1; rounds <= 100; rounds++) {
            blow(heat, gain);
            heat = level(heat, walls);
            cool(heat);
            if (check(heat, room, goal)) return rounds;
        }
        return 101;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), goal = in.nextInt();
        int[][] room = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) room[r][c] = in.nextInt();
        }
        boolean[][][] walls = outerWalls(rows, columns);
        for (int count = in.nextInt(); count > 0; count--) {
            addWall(walls, in.nextInt() - 1, in.nextInt() - 1, in.nextInt());
        }
        System.out.println(simulate(room, walls, goal));
    }
}
