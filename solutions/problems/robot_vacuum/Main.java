// Robot Vacuum by direct simulation: one pass of the loop for each pass of the rules.

import java.util.Scanner;

public class Main {
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    // In the input's order, which is clockwise: up, right, down, left.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static boolean dirtNearby(int[][] room, int row, int column) {
        return room[row - 1][column] == DIRTY
            || room[row][column + 1] == DIRTY
            || room[row + 1][column] == DIRTY
            || room[row][column - 1] == DIRTY;
    }

    static int run(int[][] room, int row, int column, int heading) {
        int cleaned = 0;
        while (true) {
            if (room[row][column] == DIRTY) {
                room[row][column] = CLEAN;
                cleaned++;
            }
            if (dirtNearby(room, row, column)) {
                heading = (heading + 3) % 4; // a quarter turn to the left
                if (room[row + DR[heading]][column + DC[heading]] == DIRTY) {
                    row += DR[heading];
                    column += DC[heading];
                }
            } else if (room[row - DR[heading]][column - DC[heading]] != WALL) {
                row -= DR[heading]; // backwards; the heading stays
                column -= DC[heading];
            } else {
                return cleaned;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        int row = in.nextInt(), column = in.nextInt(), heading = in.nextInt();
        int[][] room = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) room[r][c] = in.nextInt();
        }
        System.out.println(run(room, row, column, heading));
    }
}
