// Fishing King by unfolding: a shark swims straight on into a mirror image of its line.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main {
    static class Shark {
        int size, speed, down, right;

        Shark(int size, int speed, int down, int right) {
            this.size = size;
            this.speed = speed;
            this.down = down;
            this.right = right;
        }
    }

    // smaller than any shark
    static final Shark EMPTY = new Shark(0, 0, 0, 0);
    // up, down, right, left
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

    static int catchTopmost(Shark[][] sea, int column) {
        for (int row = 0; row < sea.length; row++) {
            int size = sea[row][column].size;
            if (size > 0) {
                sea[row][column] = EMPTY;
                return size;
            }
        }
        return 0;
    }

    // A shark's new place and step along its row or column, which has this length.
    static int[] swim(int place, int step, int speed, int length) {
        int lap = 2 * (length - 1);
        int unfolded = ((place + step * speed) % lap + lap) % lap;
        if (unfolded < length) return new int[] {unfolded, step};
        return new int[] {lap - unfolded, -step}; // in the mirror image of the line
    }

    static Shark[][] moveSharks(Shark[][] sea) {
        int rows = sea.length, columns = sea[0].length;
        Shark[][] after = new Shark[rows][columns]; // only sharks that have moved can meet
        for (Shark[] line : after) Arrays.fill(line, EMPTY);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Shark shark = sea[row][column];
                if (shark.size == 0) continue;
                int r = row, c = column;
                if (shark.down != 0) {
                    int[] end = swim(row, shark.down, shark.speed, rows);
                    r = end[0];
                    shark.down = end[1];
                } else {
                    int[] end = swim(column, shark.right, shark.speed, columns);
                    c = end[0];
                    shark.right = end[1];
                }
                if (after[r][c].size < shark.size) after[r][c] = shark;
            }
        }
        return after;
    }

    static int walkTheShore(Shark[][] sea) {
        int caught = 0;
        for (int column = 0; column < sea[0].length; column++) {
            caught += catchTopmost(sea, column);
            sea = moveSharks(sea);
        }
        return caught;
    }

    static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in =
                new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int rows = nextInt(in), columns = nextInt(in), count = nextInt(in);
        Shark[][] sea = new Shark[rows][columns];
        for (Shark[] line : sea) Arrays.fill(line, EMPTY);
        for (int i = 0; i < count; i++) {
            int row = nextInt(in), column = nextInt(in);
            int speed = nextInt(in), direction = nextInt(in), size = nextInt(in);
            int[] step = STEPS[direction - 1];
            sea[row - 1][column - 1] = new Shark(size, speed, step[0], step[1]);
        }
        System.out.println(walkTheShore(sea));
    }
}
