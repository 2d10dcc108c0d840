// Taxi with two breadth-first searches a passenger: one to choose, one for the ride.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Trip {
        int row, column, goalRow, goalColumn;
    }

    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int FAR = 1000000000; // more than any tank holds

    // The steps to every cell, or FAR where no road leads.
    static int[][] distances(int[][] board, int row, int column) {
        int size = board.length;
        int[][] steps = new int[size][size];
        for (int[] line : steps) Arrays.fill(line, FAR);
        steps[row][column] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] side : SIDES) {
                int r = cell[0] + side[0], c = cell[1] + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) continue;
                if (steps[r][c] != FAR || board[r][c] == 1) continue;
                steps[r][c] = steps[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return steps;
    }

    // Nearest, then topmost, then leftmost.
    static Trip choose(List<Trip> waiting, int[][] steps) {
        Comparator<Trip> order = Comparator.comparingInt(trip -> steps[trip.row][trip.column]);
        order = order.thenComparingInt(trip -> trip.row).thenComparingInt(trip -> trip.column);
        return Collections.min(waiting, order);
    }

    static int work(int[][] board, int row, int column, List<Trip> waiting, int fuel) {
        while (!waiting.isEmpty()) {
            int[][] steps = distances(board, row, column);
            Trip trip = choose(waiting, steps);
            waiting.remove(trip);
            row = trip.goalRow;
            column = trip.goalColumn;
            int fetch = steps[trip.row][trip.column];
            int ride = distances(board, trip.row, trip.column)[row][column];
            // This also ends the day if either leg is FAR.
            if (fetch + ride > fuel) return -1;
            fuel -= fetch + ride;
            fuel += 2 * ride;
        }
        return fuel;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt(), fuel = in.nextInt();
        int[][] board = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) board[r][c] = in.nextInt();
        }
        int row = in.nextInt() - 1, column = in.nextInt() - 1;
        List<Trip> waiting = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Trip trip = new Trip();
            trip.row = in.nextInt() - 1;
            trip.column = in.nextInt() - 1;
            trip.goalRow = in.nextInt() - 1;
            trip.goalColumn = in.nextInt() - 1;
            waiting.add(trip);
        }
        System.out.println(work(board, row, column, waiting, fuel));
    }
}
