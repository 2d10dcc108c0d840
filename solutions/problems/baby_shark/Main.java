// Baby Shark by a search that spreads ring by ring, and stops at the first ring with food.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Cell implements Comparable<Cell> {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        public int compareTo(Cell other) {
            return row != other.row ? row - other.row : column - other.column;
        }
    }

    // the seconds it takes to get there, and the place
    static class Meal {
        int seconds;
        Cell place;

        Meal(int seconds, Cell place) {
            this.seconds = seconds;
            this.place = place;
        }
    }

    static final int SHARK = 9;
    static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    static Meal nextMeal(int[][] sea, Cell shark, int size) {
        int side = sea.length;
        boolean[][] seen = new boolean[side][side];
        seen[shark.row][shark.column] = true;
        List<Cell> ring = Collections.singletonList(shark);
        for (int seconds = 0; !ring.isEmpty(); seconds++) {
            List<Cell> food = new ArrayList<>();
            for (Cell cell : ring) {
                int fish = sea[cell.row][cell.column];
                if (0 < fish && fish < size) food.add(cell);
            }
            // the topmost, then the leftmost
            if (!food.isEmpty()) return new Meal(seconds, Collections.min(food));
            List<Cell> nextRing = new ArrayList<>();
            for (Cell cell : ring) {
                for (int[] step : STEPS) {
                    int r = cell.row + step[0], c = cell.column + step[1];
                    boolean inside = 0 <= r && r < side && 0 <= c && c < side;
                    if (inside && !seen[r][c] && sea[r][c] <= size) {
                        seen[r][c] = true;
                        nextRing.add(new Cell(r, c));
                    }
                }
            }
            ring = nextRing;
        }
        return null;
    }

    static int hunt(int[][] sea, Cell shark) {
        sea[shark.row][shark.column] = 0; // the 9 only marks the start; it is not a fish
        int size = 2, eaten = 0, clock = 0;
        while (true) {
            Meal meal = nextMeal(sea, shark, size);
            if (meal == null) return clock;
            shark = meal.place;
            sea[shark.row][shark.column] = 0;
            clock += meal.seconds;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt();
        int[][] sea = new int[side][side];
        Cell shark = null;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                sea[row][column] = in.nextInt();
                if (sea[row][column] == SHARK) shark = new Cell(row, column);
            }
        }
        System.out.println(hunt(sea, shark));
    }
}
