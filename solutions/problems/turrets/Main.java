// Turrets by direct simulation: one function for each phase of a turn.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        boolean is(Cell other) {
            return row == other.row && column == other.column;
        }
    }

    // right, down, left, up: the order of preference
    static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // The unbroken turrets, from the weakest to the strongest.
    static List<Cell> ranking(int[][] power, int[][] lastShot) {
        List<Cell> order = new ArrayList<>();
        for (int r = 0; r < power.length; r++) {
            for (int c = 0; c < power[0].length; c++) {
                if (power[r][c] > 0) order.add(new Cell(r, c));
            }
        }
        order.sort((a, b) -> {
            int by = Integer.compare(power[a.row][a.column], power[b.row][b.column]);
            if (by == 0) by = Integer.compare(lastShot[b.row][b.column], lastShot[a.row][a.column]);
            if (by == 0) by = Integer.compare(b.row + b.column, a.row + a.column);
            if (by == 0) by = Integer.compare(b.column, a.column);
            return by;
        });
        return order;
    }

    static int arm(int[][] power, int[][] lastShot, Cell shooter, int turn) {
        int r = shooter.row, c = shooter.column;
        power[r][c] += power.length + power[0].length;
        lastShot[r][c] = turn;
        return power[r][c];
    }

    // For each cell that a laser can reach, the cell before it on the preferred path.
    static Cell[][] searchFrom(int[][] power, Cell shooter) {
        int rows = power.length, columns = power[0].length;
        Cell[][] before = new Cell[rows][columns];
        before[shooter.row][shooter.column] = shooter;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(shooter);
        while (!queue.isEmpty()) {
            Cell cell = queue.poll();
            for (int[] side : SIDES) {
                // Add the size first, since % keeps the sign of -1.
                int r = (cell.row + side[0] + rows) % rows;
                int c = (cell.column + side[1] + columns) % columns;
                if (power[r][c] > 0 && before[r][c] == null) {
                    before[r][c] = cell;
                    queue.add(new Cell(r, c));
                }
            }
        }
        return before;
    }

    static List<Cell> laser(Cell[][] before, Cell shooter, Cell target) {
        List<Cell> grazed = new ArrayList<>();
        Cell cell = before[target.row][target.column];
        while (!cell.is(shooter)) {
            grazed.add(cell);
            cell = before[cell.row][cell.column];
        }
        return grazed;
    }

    static List<Cell> shell(int[][] power, Cell shooter, Cell target) {
        int rows = power.length, columns = power[0].length;
        List<Cell> grazed = new ArrayList<>();
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int r = (target.row + down + rows) % rows;
                int c = (target.column + right + columns) % columns;
                Cell cell = new Cell(r, c);
                if (power[r][c] > 0 && !cell.is(shooter) && !cell.is(target)) grazed.add(cell);
            }
        }
        return grazed;
    }

    // The turrets that are grazed. Nothing is damaged yet.
    static List<Cell> aim(int[][] power, Cell shooter, Cell target) {
        Cell[][] before = searchFrom(power, shooter);
        if (before[target.row][target.column] != null) return laser(before, shooter, target);
        return shell(power, shooter, target);
    }

    static void fire(int[][] power, int strength, Cell target, List<Cell> grazed) {
        power[target.row][target.column] -= strength;
        for (Cell cell : grazed) power[cell.row][cell.column] -= strength / 2;
    }

    static void repair(int[][] power, Cell shooter, Cell target, List<Cell> grazed) {
        boolean[][] involved = new boolean[power.length][power[0].length];
        involved[shooter.row][shooter.column] = involved[target.row][target.column] = true;
        for (Cell cell : grazed) involved[cell.row][cell.column] = true;
        for (int r = 0; r < power.length; r++) {
            for (int c = 0; c < power[0].length; c++) {
                if (power[r][c] > 0 && !involved[r][c]) power[r][c]++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), turns = in.nextInt();
        int[][] power = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) power[r][c] = in.nextInt();
        }
        int[][] lastShot = new int[rows][columns];
        // Turns count from 1, because a last shot of 0 means never.
        for (int turn = 1; turn <= turns; turn++) {
            List<Cell> order = ranking(power, lastShot);
            if (order.size() == 1) break;
            Cell shooter = order.get(0), target = order.get(order.size() - 1);
            int strength = arm(power, lastShot, shooter, turn);
            List<Cell> grazed = aim(power, shooter, target);
            fire(power, strength, target, grazed);
            repair(power, shooter, target, grazed);
        }
        int largest = 0;
        for (int[] line : power) {
            for (int value : line) largest = Math.max(largest, value);
        }
        System.out.println(largest);
    }
}
