// Hide and Seek by direct simulation, with the seeker's whole route listed beforehand.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // row and column, from 0
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};  // up, right, down, left

    static class Runner {
        int row, column;
        int heading;  // an index of SIDES

        Runner(int row, int column, int heading) {
            this.row = row;
            this.column = column;
            this.heading = heading;
        }
    }

    // The seeker's cells from the centre to the corner and back, with each end once.
    static List<Cell> makeLap(int size) {
        int row = size / 2, column = size / 2;
        List<Cell> path = new ArrayList<>();
        path.add(new Cell(row, column));
        for (int run = 0; path.size() < size * size; run++) {
            // Runs of 1, 1, 2, 2 and so on; the board cuts the last one short.
            for (int step = 0; step < Math.min(run / 2 + 1, size - 1); step++) {
                row += SIDES[run % 4][0];
                column += SIDES[run % 4][1];
                path.add(new Cell(row, column));
            }
        }
        for (int index = size * size - 2; index > 0; index--) path.add(path.get(index));
        return path;
    }

    static Cell ahead(Runner runner) {
        int[] side = SIDES[runner.heading];
        return new Cell(runner.row + side[0], runner.column + side[1]);
    }

    static void flee(List<Runner> runners, Cell seeker, int size) {
        for (Runner runner : runners) {
            int distance = Math.abs(runner.row - seeker.row)
                    + Math.abs(runner.column - seeker.column);
            if (distance > 3) continue;
            Cell to = ahead(runner);
            if (to.row < 0 || to.row >= size || to.column < 0 || to.column >= size) {
                runner.heading = (runner.heading + 2) % 4;
                to = ahead(runner);
            }
            // One test for the seeker, whether or not the runner has just reversed.
            if (to.row != seeker.row || to.column != seeker.column) {
                runner.row = to.row;
                runner.column = to.column;
            }
        }
    }

    // The seeker's sight after this turn's step: its own cell first, then two ahead.
    static List<Cell> walk(List<Cell> lap, int turn) {
        Cell here = lap.get(turn % lap.size()), next = lap.get((turn + 1) % lap.size());
        int down = next.row - here.row, right = next.column - here.column;
        List<Cell> sight = new ArrayList<>();
        for (int steps = 0; steps < 3; steps++) {
            sight.add(new Cell(here.row + down * steps, here.column + right * steps));
        }
        return sight;
    }

    // The runners who are not found.
    static List<Runner> look(List<Runner> runners, boolean[][] trees, List<Cell> sight) {
        List<Runner> left = new ArrayList<>();
        for (Runner runner : runners) {
            boolean inSight = false;
            for (Cell cell : sight) {
                if (cell.row == runner.row && cell.column == runner.column) inSight = true;
            }
            if (!inSight || trees[runner.row][runner.column]) left.add(runner);
        }
        return left;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), runnerCount = in.nextInt();
        int treeCount = in.nextInt(), turns = in.nextInt();
        List<Runner> runners = new ArrayList<>();
        for (int i = 0; i < runnerCount; i++) {
            // The input's 1 and 2 are right and down in SIDES too.
            runners.add(new Runner(in.nextInt() - 1, in.nextInt() - 1, in.nextInt()));
        }
        boolean[][] trees = new boolean[size][size];
        for (int i = 0; i < treeCount; i++) {
            int row = in.nextInt() - 1, column = in.nextInt() - 1;
            trees[row][column] = true;
        }
        List<Cell> lap = makeLap(size);
        Cell seeker = lap.get(0);
        int score = 0;
        for (int turn = 1; turn <= turns; turn++) {
            flee(runners, seeker, size);
            List<Cell> sight = walk(lap, turn);
            seeker = sight.get(0);
            List<Runner> left = look(runners, trees, sight);
            score += turn * (runners.size() - left.size());
            runners = left;
        }
        System.out.println(score);
    }
}
