// Cube Escape: sew six boards together at the cube's edges, then search one turn at a time.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int FREE = 0, START = 2, UNDER_CUBE = 3, GOAL = 4, HAZARD = 5;
    static final int EAST = 0, WEST = 1, SOUTH = 2, NORTH = 3, TOP = 4, FLOOR = 5;
    static final int[][] SIDES = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}; // east, west, south, north
    // the next face to the right, seen from outside
    static final int[] RIGHT_OF = {NORTH, SOUTH, EAST, WEST};

    // which board, row, column
    static class Spot {
        int face, row, column;

        Spot(int face, int row, int column) {
            this.face = face;
            this.row = row;
            this.column = column;
        }
    }

    static class Seams {
        Map<Integer, List<Spot>> lists = new HashMap<>();

        List<Spot> at(Spot spot) {
            int key = (spot.face * 100 + spot.row) * 100 + spot.column;
            return lists.computeIfAbsent(key, unused -> new ArrayList<>());
        }
    }

    static class Hazard {
        int row, column, direction, period;

        Hazard(int row, int column, int direction, int period) {
            this.row = row;
            this.column = column;
            this.direction = direction;
            this.period = period;
        }
    }

    // The first cell with this value, in reading order.
    static Spot locate(int[][][] boards, int face, int value) {
        int size = boards[face].length, i = 0;
        while (boards[face][i / size][i % size] != value) i++;
        return new Spot(face, i / size, i % size);
    }

    // The cell of the top that is above this column of a side face.
    static int[] rim(int face, int column, int last) {
        if (face == SOUTH) return new int[] {last, column};
        if (face == EAST) return new int[] {last - column, last};
        if (face == NORTH) return new int[] {0, last - column};
        return new int[] {column, 0};
    }

    static void stitch(Seams seams, Spot a, Spot b) {
        seams.at(a).add(b);
        seams.at(b).add(a);
    }

    // For each cell, its neighbours on other boards.
    static Seams sew(int[][][] boards) {
        Spot corner = locate(boards, FLOOR, UNDER_CUBE);
        int last = boards[TOP].length - 1;
        Seams seams = new Seams();
        for (int face = 0; face < 4; face++) {
            int down = SIDES[face][0], right = SIDES[face][1];
            for (int i = 0; i <= last; i++) {
                int[] above = rim(face, i, last);
                int r = above[0], c = above[1];
                Spot foot = new Spot(FLOOR, corner.row + r + down, corner.column + c + right);
                stitch(seams, new Spot(face, 0, i), new Spot(TOP, r, c));
                stitch(seams, new Spot(face, last, i), foot);
                stitch(seams, new Spot(face, i, last), new Spot(RIGHT_OF[face], i, 0));
            }
        }
        return seams;
    }

    static List<Spot> neighbours(int[][][] boards, Seams seams, Spot spot) {
        int size = boards[spot.face].length;
        List<Spot> found = new ArrayList<>(seams.at(spot));
        for (int[] side : SIDES) {
            int r = spot.row + side[0], c = spot.column + side[1];
            if (0 <= r && r < size && 0 <= c && c < size) found.add(new Spot(spot.face, r, c));
        }
        return found;
    }

    static void spread(int[][] floor, Hazard[] hazards, int turn) {
        int size = floor.length;
        for (Hazard hazard : hazards) {
            if (turn % hazard.period != 0) continue;
            int r = hazard.row + SIDES[hazard.direction][0];
            int c = hazard.column + SIDES[hazard.direction][1];
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (floor[r][c] == FREE || floor[r][c] == HAZARD) {
                floor[r][c] = HAZARD;
                hazard.row = r;
                hazard.column = c;
            }
        }
    }

    // The cells that the traveller can first reach in this turn.
    static List<Spot> step(int[][][] boards, Seams seams, boolean[][][] visited, List<Spot> front) {
        List<Spot> onward = new ArrayList<>();
        for (Spot spot : front) {
            for (Spot other : neighbours(boards, seams, spot)) {
                int face = other.face, r = other.row, c = other.column, value = boards[face][r][c];
                if ((value == FREE || value == GOAL) && !visited[face][r][c]) {
                    visited[face][r][c] = true;
                    onward.add(other);
                }
            }
        }
        return onward;
    }

    static int escape(int[][][] boards, Hazard[] hazards) {
        Seams seams = sew(boards);
        int size = boards[FLOOR].length;
        boolean[][][] visited = new boolean[6][size][size];
        Spot goal = locate(boards, FLOOR, GOAL);
        List<Spot> front = new ArrayList<>();
        front.add(locate(boards, TOP, START));
        for (int turn = 1; !front.isEmpty(); turn++) {
            spread(boards[FLOOR], hazards, turn);
            front = step(boards, seams, visited, front);
            if (visited[FLOOR][goal.row][goal.column]) return turn;
        }
        return -1;
    }

    static int[][] readBoard(Scanner in, int size) {
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        return board;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int floorSize = in.nextInt(), cubeSize = in.nextInt();
        Hazard[] hazards = new Hazard[in.nextInt()];
        int[][][] boards = new int[6][][];
        boards[FLOOR] = readBoard(in, floorSize);
        for (int face = 0; face < 5; face++) boards[face] = readBoard(in, cubeSize);
        for (int i = 0; i < hazards.length; i++) {
            hazards[i] = new Hazard(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
            boards[FLOOR][hazards[i].row][hazards[i].column] = HAZARD;
        }
        System.out.println(escape(boards, hazards));
    }
}
