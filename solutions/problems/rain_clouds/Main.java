// Rain Clouds: the water on a board, the clouds in a list, and one loop for each phase.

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

    // From the left, clockwise.
    static final int[][] WAYS = {
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}
    };

    static List<Cell> drift(List<Cell> clouds, int way, int steps, int size) {
        List<Cell> moved = new ArrayList<>();
        for (Cell cloud : clouds) {
            int r = cloud.row + WAYS[way][0] * steps, c = cloud.column + WAYS[way][1] * steps;
            moved.add(new Cell(Math.floorMod(r, size), Math.floorMod(c, size)));
        }
        return moved;
    }

    static void rain(int[][] water, List<Cell> clouds) {
        for (Cell cloud : clouds) water[cloud.row][cloud.column]++;
    }

    static void copyWater(int[][] water, List<Cell> clouds) {
        int size = water.length;
        for (Cell cloud : clouds) {
            for (int r = cloud.row - 1; r <= cloud.row + 1; r += 2) {
                for (int c = cloud.column - 1; c <= cloud.column + 1; c += 2) {
                    if (0 <= r && r < size && 0 <= c && c < size && water[r][c] > 0) {
                        water[cloud.row][cloud.column]++;
                    }
                }
            }
        }
    }

    static List<Cell> formClouds(int[][] water, List<Cell> old) {
        int size = water.length;
        boolean[][] rained = new boolean[size][size];
        for (Cell cloud : old) rained[cloud.row][cloud.column] = true;
        List<Cell> clouds = new ArrayList<>();
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                if (water[r][c] >= 2 && !rained[r][c]) {
                    water[r][c] -= 2;
                    clouds.add(new Cell(r, c));
                }
            }
        }
        return clouds;
    }

    static int simulate(int[][] water, int[][] moves) {
        int size = water.length;
        List<Cell> clouds = new ArrayList<>();
        for (int r = size - 2; r < size; r++) {
            for (int c = 0; c < 2; c++) clouds.add(new Cell(r, c));
        }
        for (int[] order : moves) {
            clouds = drift(clouds, order[0] - 1, order[1], size);
            rain(water, clouds);
            copyWater(water, clouds);
            clouds = formClouds(water, clouds);
        }
        int total = 0;
        for (int[] line : water) {
            for (int amount : line) total += amount;
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        int[][] water = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) water[r][c] = in.nextInt();
        }
        int[][] moves = new int[count][];
        for (int i = 0; i < count; i++) moves[i] = new int[] {in.nextInt(), in.nextInt()};
        System.out.println(simulate(water, moves));
    }
}
