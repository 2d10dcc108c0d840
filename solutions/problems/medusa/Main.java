// Medusa by direct simulation: her cone and every shadow are painted by one function.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int ROAD = 0;
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // up, down, left, right
    static final int[][] SECOND_SIDES = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}; // left, right, up, down

    static class Result {
        int[][] board;
        int count;

        Result(int[][] board, int count) {
            this.board = board;
            this.count = count;
        }
    }

    // The steps by road from each cell to the goal, or -1.
    static int[][] distances(int[][] town, int[] goal) {
        int size = town.length;
        int[][] steps = new int[size][size];
        for (int[] line : steps) Arrays.fill(line, -1);
        steps[goal[0]][goal[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(goal);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] side : SIDES) {
                int r = cell[0] + side[0], c = cell[1] + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) continue;
                if (town[r][c] == ROAD && steps[r][c] == -1) {
                    steps[r][c] = steps[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return steps;
    }

    static int[] walk(int[][] steps, int[] medusa) {
        int size = steps.length;
        for (int[] side : SIDES) {
            int r = medusa[0] + side[0], c = medusa[1] + side[1];
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (steps[r][c] == steps[medusa[0]][medusa[1]] - 1) return new int[] {r, c};
        }
        return medusa;
    }

    static List<int[]> occupied(int[][] crowd) {
        List<int[]> groups = new ArrayList<>();
        for (int r = 0; r < crowd.length; r++) {
            for (int c = 0; c < crowd.length; c++) {
                if (crowd[r][c] > 0) groups.add(new int[] {r, c});
            }
        }
        return groups;
    }

    // Fill the wedge beyond the tip. At f cells ahead it runs from low * f to high * f aside.
    static void paint(int[][] seen, int[] tip, int[] side, int low, int high, int value) {
        int size = seen.length;
        int ahead = 1, row = tip[0] + side[0], column = tip[1] + side[1];
        while (0 <= row && row < size && 0 <= column && column < size) {
            for (int aside = low * ahead; aside <= high * ahead; aside++) {
                int r = row + aside * side[1], c = column + aside * side[0];
                if (0 <= r && r < size && 0 <= c && c < size) seen[r][c] = value;
            }
            ahead++;
            row += side[0];
            column += side[1];
        }
    }

    // 1 on the cells that she would see in this direction.
    static int[][] sight(int size, List<int[]> groups, int[] medusa, int[] side) {
        int[][] seen = new int[size][size];
        paint(seen, medusa, side, -1, 1, 1);
        for (int[] cell : groups) {
            if (seen[cell[0]][cell[1]] == 0) continue;
            int aside = (cell[0] - medusa[0]) * side[1] + (cell[1] - medusa[1]) * side[0];
            paint(seen, cell, side, aside < 0 ? -1 : 0, aside > 0 ? 1 : 0, 0);
        }
        return seen;
    }

    // The cells that she sees, and how many warriors freeze there.
    static Result look(int[][] crowd, int[] medusa) {
        List<int[]> groups = occupied(crowd);
        Result best = new Result(null, -1);
        for (int[] side : SIDES) {
            int[][] seen = sight(crowd.length, groups, medusa, side);
            int count = 0;
            for (int[] cell : groups) {
                if (seen[cell[0]][cell[1]] == 1) count += crowd[cell[0]][cell[1]];
            }
            if (count > best.count) best = new Result(seen, count);
        }
        return best;
    }

    static int gap(int[] a, int[] b) {
        return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
    }

    // One step, if there is one. A cell that is closer to her is always on the board.
    static int[] approach(int[][] seen, int[] medusa, int[] cell, int[][] order) {
        for (int[] side : order) {
            int[] next = {cell[0] + side[0], cell[1] + side[1]};
            if (gap(next, medusa) < gap(cell, medusa) && seen[next[0]][next[1]] == 0) return next;
        }
        return cell;
    }

    // Where the warriors end up, and how many steps they take.
    static Result march(int[][] crowd, int[][] seen, int[] medusa) {
        int[][] after = new int[crowd.length][crowd.length];
        int moved = 0;
        for (int[] cell : occupied(crowd)) {
            int[] end = cell;
            if (seen[cell[0]][cell[1]] == 0) {
                end = approach(seen, medusa, end, SIDES);
                end = approach(seen, medusa, end, SECOND_SIDES);
            }
            after[end[0]][end[1]] += crowd[cell[0]][cell[1]];
            moved += crowd[cell[0]][cell[1]] * gap(cell, end);
        }
        return new Result(after, moved);
    }

    // Remove the warriors on her cell, and return their number.
    static int vanish(int[][] crowd, int[] medusa) {
        int count = crowd[medusa[0]][medusa[1]];
        crowd[medusa[0]][medusa[1]] = 0;
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), warriorCount = in.nextInt();
        int[] medusa = {in.nextInt(), in.nextInt()}, goal = {in.nextInt(), in.nextInt()};
        int[][] crowd = new int[size][size], town = new int[size][size];
        for (int i = 0; i < warriorCount; i++) crowd[in.nextInt()][in.nextInt()]++;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) town[row][column] = in.nextInt();
        }
        int[][] steps = distances(town, goal);
        boolean reachable = steps[medusa[0]][medusa[1]] != -1;
        while (reachable) {
            medusa = walk(steps, medusa);
            if (gap(medusa, goal) == 0) break;
            vanish(crowd, medusa);
            Result looked = look(crowd, medusa);
            Result marched = march(crowd, looked.board, medusa);
            crowd = marched.board;
            int attackers = vanish(crowd, medusa);
            System.out.println(marched.count + " " + looked.count + " " + attackers);
        }
        System.out.println(reachable ? 0 : -1);
    }
}
