// Microbes by direct simulation: the dish is the only state, and is indexed by x, then y.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

public class Main {
    static final int EMPTY = 0;
    static final int[][] SIDES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    // The cells of each colony that is in the dish, by its number.
    static Map<Integer, List<int[]>> colonies(int[][] dish) {
        Map<Integer, List<int[]>> found = new HashMap<>();
        for (int x = 0; x < dish.length; x++) {
            for (int y = 0; y < dish.length; y++) {
                if (dish[x][y] == EMPTY) continue;
                found.putIfAbsent(dish[x][y], new ArrayList<>());
                found.get(dish[x][y]).add(new int[] {x, y});
            }
        }
        return found;
    }

    static void add(int[][] dish, int number, int x1, int y1, int x2, int y2) {
        for (int x = x1; x < x2; x++) {
            for (int y = y1; y < y2; y++) dish[x][y] = number;
        }
    }

    static boolean isJoined(int[][] dish, int number, List<int[]> cells) {
        int size = dish.length, reached = 0;
        boolean[][] seen = new boolean[size][size];
        seen[cells.get(0)[0]][cells.get(0)[1]] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(cells.get(0));
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            reached++;
            for (int[] side : SIDES) {
                int nx = cell[0] + side[0], ny = cell[1] + side[1];
                boolean inside = 0 <= nx && nx < size && 0 <= ny && ny < size;
                if (inside && dish[nx][ny] == number && !seen[nx][ny]) {
                    seen[nx][ny] = true;
                    queue.add(new int[] {nx, ny});
                }
            }
        }
        return reached == cells.size();
    }

    static void removeSplit(int[][] dish) {
        Map<Integer, List<int[]>> cells = colonies(dish);
        for (int number : cells.keySet()) {
            if (!isJoined(dish, number, cells.get(number))) {
                for (int[] cell : cells.get(number)) dish[cell[0]][cell[1]] = EMPTY;
            }
        }
    }

    // The cells, shifted so that the smallest x and the smallest y are both 0.
    static List<int[]> shapeOf(List<int[]> cells) {
        int left = cells.get(0)[0], bottom = cells.get(0)[1];
        for (int[] cell : cells) {
            left = Math.min(left, cell[0]);
            bottom = Math.min(bottom, cell[1]);
        }
        List<int[]> shape = new ArrayList<>();
        for (int[] cell : cells) shape.add(new int[] {cell[0] - left, cell[1] - bottom});
        return shape;
    }

    static boolean fits(int[][] dish, List<int[]> shape, int x, int y) {
        int size = dish.length;
        for (int[] cell : shape) {
            int nx = x + cell[0], ny = y + cell[1];
            if (nx >= size || ny >= size || dish[nx][ny] != EMPTY) return false;
        }
        return true;
    }

    // A colony that fits nowhere is never written, and so is gone.
    static void put(int[][] dish, int number, List<int[]> shape) {
        for (int x = 0; x < dish.length; x++) {
            for (int y = 0; y < dish.length; y++) {
                if (fits(dish, shape, x, y)) {
                    for (int[] cell : shape) dish[x + cell[0]][y + cell[1]] = number;
                    return;
                }
            }
        }
    }

    static int[][] transfer(int[][] dish) {
        Map<Integer, List<int[]>> cells = colonies(dish);
        List<Integer> order = new ArrayList<>(cells.keySet());
        order.sort((a, b) -> {
            int larger = cells.get(b).size() - cells.get(a).size();
            return larger != 0 ? larger : a - b;
        });
        int[][] newDish = new int[dish.length][dish.length];
        for (int number : order) put(newDish, number, shapeOf(cells.get(number)));
        return newDish;
    }

    static int score(int[][] dish) {
        int size = dish.length, total = 0;
        Map<Integer, List<int[]>> cells = colonies(dish);
        for (int number : cells.keySet()) {
            // Only younger neighbours, so that a pair is counted from one side.
            Set<Integer> touching = new HashSet<>();
            for (int[] cell : cells.get(number)) {
                for (int[] side : SIDES) {
                    int nx = cell[0] + side[0], ny = cell[1] + side[1];
                    if (0 <= nx && nx < size && 0 <= ny && ny < size && dish[nx][ny] > number) {
                        touching.add(dish[nx][ny]);
                    }
                }
            }
            for (int other : touching) total += cells.get(number).size() * cells.get(other).size();
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        int[][] dish = new int[size][size];
        for (int number = 1; number <= count; number++) {
            add(dish, number, in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
            removeSplit(dish);
            dish = transfer(dish);
            System.out.println(score(dish));
        }
    }
}
