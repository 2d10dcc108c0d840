// Rolling Die 2: score every cell once, then follow the die by three of its faces.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // the bottom, north and east faces; the opposite of x is 7 - x
    static class Die {
        int bottom, north, east;

        Die(int bottom, int north, int east) {
            this.bottom = bottom;
            this.north = north;
            this.east = east;
        }
    }

    // Clockwise, so that a turn adds to the index or takes from it.
    static final int EAST = 0, SOUTH = 1, WEST = 2, NORTH = 3;
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static boolean inside(int[][] board, int row, int column) {
        return 0 <= row && row < board.length && 0 <= column && column < board[0].length;
    }

    static int[][] scoreCells(int[][] board) {
        int rows = board.length, columns = board[0].length;
        int[][] points = new int[rows][columns];  // 0 until a group reaches the cell
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (points[row][column] > 0) continue;
                int value = board[row][column];
                points[row][column] = value;
                List<int[]> group = new ArrayList<>();
                group.add(new int[] {row, column});
                for (int i = 0; i < group.size(); i++) {  // the list grows as it is read
                    for (int[] step : STEPS) {
                        int nr = group.get(i)[0] + step[0], nc = group.get(i)[1] + step[1];
                        if (!inside(board, nr, nc)) continue;
                        if (board[nr][nc] == value && points[nr][nc] == 0) {
                            points[nr][nc] = value;
                            group.add(new int[] {nr, nc});
                        }
                    }
                }
                for (int[] cell : group) points[cell[0]][cell[1]] = value * group.size();
            }
        }
        return points;
    }

    // The face in front goes to the bottom, and the top takes its place.
    static Die roll(Die die, int heading) {
        if (heading == EAST) return new Die(die.east, die.north, 7 - die.bottom);
        if (heading == WEST) return new Die(7 - die.east, die.north, die.bottom);
        if (heading == NORTH) return new Die(die.north, 7 - die.bottom, die.east);
        return new Die(7 - die.north, die.bottom, die.east);
    }

    static int steer(int heading, int bottom, int value) {
        if (bottom > value) return (heading + 1) % 4;
        if (bottom < value) return (heading + 3) % 4;
        return heading;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), moves = in.nextInt();
        int[][] board = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) board[row][column] = in.nextInt();
        }
        int[][] points = scoreCells(board);
        Die die = new Die(6, 2, 3);
        int r = 0, c = 0, heading = EAST, score = 0;
        for (int move = 0; move < moves; move++) {
            if (!inside(board, r + STEPS[heading][0], c + STEPS[heading][1])) {
                heading = (heading + 2) % 4;
            }
            r += STEPS[heading][0];
            c += STEPS[heading][1];
            die = roll(die, heading);
            score += points[r][c];
            heading = steer(heading, die.bottom, board[r][c]);
        }
        System.out.println(score);
    }
}
