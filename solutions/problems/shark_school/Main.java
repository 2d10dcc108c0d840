// Shark School by direct simulation: each student looks at every empty seat.

import java.util.Scanner;

public class Main {
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[] POINTS = {0, 1, 10, 100, 1000};

    // How many neighbouring seats hold one of the wanted values.
    static int countAround(int[][] room, int row, int column, int[] wanted) {
        int n = room.length, count = 0;
        for (int[] side : SIDES) {
            int r = row + side[0], c = column + side[1];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            for (int value : wanted) {
                if (room[r][c] == value) count++;
            }
        }
        return count;
    }

    static int[] chooseSeat(int[][] room, int[] liked) {
        int n = room.length;
        int[] seat = {0, 0};
        // worse than any seat, even one with nothing round it
        int bestFriends = -1, bestEmpty = -1;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (room[row][column] != 0) continue;
                int friends = countAround(room, row, column, liked);
                int empty = countAround(room, row, column, new int[] {0});
                // Strictly better, so a tie stays with the topmost, leftmost seat.
                if (friends > bestFriends || (friends == bestFriends && empty > bestEmpty)) {
                    bestFriends = friends;
                    bestEmpty = empty;
                    seat = new int[] {row, column};
                }
            }
        }
        return seat;
    }

    static int score(int[][] room, int[][] likes) {
        int n = room.length, total = 0;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                int student = room[row][column];
                total += POINTS[countAround(room, row, column, likes[student])];
            }
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] room = new int[n][n];  // the student in each seat, or 0
        int[][] likes = new int[n * n + 1][4];  // by the student's number
        for (int i = 0; i < n * n; i++) {
            int student = in.nextInt();
            for (int k = 0; k < 4; k++) likes[student][k] = in.nextInt();
            int[] seat = chooseSeat(room, likes[student]);
            room[seat[0]][seat[1]] = student;
        }
        System.out.println(score(room, likes));
    }
}
