// Bread Run by direct simulation: one function for each phase of a minute.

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

        boolean isAt(Cell other) {
            return row == other.row && column == other.column;
        }
    }

    // up, left, right, down: the order of preference
    static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    // Counted from 1 at the shop, so that 0 means closed or out of reach.
    static int[][] distancesTo(Cell shop, boolean[][] closed) {
        int size = closed.length;
        int[][] distance = new int[size][size];
        distance[shop.row][shop.column] = 1;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(shop);
        while (!queue.isEmpty()) {
            Cell cell = queue.poll();
            for (int[] side : SIDES) {
                int r = cell.row + side[0], c = cell.column + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) continue;
                if (closed[r][c] || distance[r][c] > 0) continue;
                distance[r][c] = distance[cell.row][cell.column] + 1;
                queue.add(new Cell(r, c));
            }
        }
        return distance;
    }

    static void walk(List<Cell> people, Cell[] shops, boolean[][] closed) {
        int size = closed.length;
        for (int number = 0; number < people.size(); number++) {
            Cell person = people.get(number);
            if (person.isAt(shops[number])) continue;
            int[][] distance = distancesTo(shops[number], closed);
            // The person's own cell may be closed, so only the neighbours are compared.
            int least = Integer.MAX_VALUE;
            for (int[] side : SIDES) {
                int r = person.row + side[0], c = person.column + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) continue;
                if (distance[r][c] > 0 && distance[r][c] < least) {
                    least = distance[r][c];
                    people.set(number, new Cell(r, c));
                }
            }
        }
    }

    // Returns how many people have arrived so far.
    static int closeShops(List<Cell> people, Cell[] shops, boolean[][] closed) {
        int arrived = 0;
        for (int number = 0; number < people.size(); number++) {
            Cell person = people.get(number);
            if (person.isAt(shops[number])) {
                closed[person.row][person.column] = true;
                arrived++;
            }
        }
        return arrived;
    }

    static void enter(List<Cell> people, Cell shop, List<Cell> camps, boolean[][] closed) {
        int[][] distance = distancesTo(shop, closed);
        // The camps are in reading order, so a tie stays with the topmost, leftmost.
        int least = Integer.MAX_VALUE;
        Cell best = null;
        for (Cell camp : camps) {
            int length = distance[camp.row][camp.column];
            if (length > 0 && length < least) {
                least = length;
                best = camp;
            }
        }
        people.add(best);
        closed[best.row][best.column] = true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        List<Cell> camps = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (in.nextInt() == 1) camps.add(new Cell(row, column));
            }
        }
        Cell[] shops = new Cell[count];
        for (int number = 0; number < count; number++) {
            shops[number] = new Cell(in.nextInt() - 1, in.nextInt() - 1);
        }
        boolean[][] closed = new boolean[size][size];
        List<Cell> people = new ArrayList<>();  // only those who have entered
        int minute = 0, arrived = 0;
        while (arrived < count) {
            minute++;
            walk(people, shops, closed);
            arrived = closeShops(people, shops, closed);
            if (minute <= count) enter(people, shops[minute - 1], camps, closed);
        }
        System.out.println(minute);
    }
}
