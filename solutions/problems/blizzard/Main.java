// Blizzard on a list: unroll the spiral once, and never touch the board again.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[][] AIMS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // up, down, left, right
    static final int[][] TURNS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}; // left, down, right, up

    // Each cell's index in the line.
    static int[][] spiral(int size) {
        int[][] place = new int[size][size];
        int row = size / 2, column = size / 2, index = 0;
        for (int leg = 0; leg < 2 * size - 1; leg++) {
            // 1, 1, 2, 2, ...; the last leg is cut short
            for (int step = 0; step < Math.min(leg / 2 + 1, size - 1); step++) {
                row += TURNS[leg % 4][0];
                column += TURNS[leg % 4][1];
                place[row][column] = index++;
            }
        }
        return place;
    }

    static List<Integer> unroll(int[][] board, int[][] place) {
        int size = board.length;
        int[] slots = new int[size * size - 1];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] != 0) slots[place[row][column]] = board[row][column];
            }
        }
        List<Integer> line = new ArrayList<>(); // the marbles from the centre out, without gaps
        for (int number : slots) {
            if (number != 0) line.add(number);
        }
        return line;
    }

    static void strike(List<Integer> line, int[][] place, int aim, int reach) {
        int centre = place.length / 2;
        // farthest first, so that the other indices stay true
        for (int steps = reach; steps > 0; steps--) {
            int index = place[centre + AIMS[aim][0] * steps][centre + AIMS[aim][1] * steps];
            if (index < line.size()) line.remove(index);
        }
    }

    // Each run as its length and its number.
    static List<int[]> runs(List<Integer> line) {
        List<int[]> found = new ArrayList<>();
        for (int number : line) {
            if (!found.isEmpty() && found.get(found.size() - 1)[1] == number) {
                found.get(found.size() - 1)[0]++;
            } else {
                found.add(new int[] {1, number});
            }
        }
        return found;
    }

    // One wave. Returns its points.
    static int explode(List<Integer> line) {
        int points = 0;
        List<int[]> before = runs(line);
        line.clear();
        for (int[] run : before) {
            int length = run[0], number = run[1];
            if (length >= 4) {
                points += length * number;
            } else {
                for (int i = 0; i < length; i++) line.add(number);
            }
        }
        return points;
    }

    static List<Integer> rewrite(List<Integer> line, int capacity) {
        List<Integer> after = new ArrayList<>();
        for (int[] run : runs(line)) {
            if (after.size() == capacity) break;
            after.add(run[0]);
            after.add(run[1]);
        }
        return after;
    }

    static int simulate(int[][] board, int[][] spells) {
        int size = board.length;
        int[][] place = spiral(size);
        List<Integer> line = unroll(board, place);
        int score = 0;
        for (int[] spell : spells) {
            strike(line, place, spell[0] - 1, spell[1]);
            for (int points = explode(line); points > 0; points = explode(line)) score += points;
            line = rewrite(line, size * size - 1);
        }
        return score;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        int[][] spells = new int[count][];
        for (int i = 0; i < count; i++) spells[i] = new int[] {in.nextInt(), in.nextInt()};
        System.out.println(simulate(board, spells));
    }
}
