// Adult Shark as it is stated: move every shark, then count every scent down.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Shark {
        int number, row, column, heading;

        Shark(int number, int row, int column, int heading) {
            this.number = number;
            this.row = row;
            this.column = column;
            this.heading = heading;
        }
    }

    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Two passes over the same order: first for no scent, then for the shark's own.
    static Shark choose(Shark shark, int[][][] orders, int[][] owner) {
        int side = owner.length;
        for (int wanted : new int[] {0, shark.number}) {
            for (int direction : orders[shark.number - 1][shark.heading]) {
                int r = shark.row + STEPS[direction][0], c = shark.column + STEPS[direction][1];
                if (0 <= r && r < side && 0 <= c && c < side && owner[r][c] == wanted) {
                    return new Shark(shark.number, r, c, direction);
                }
            }
        }
        return shark; // never reached: a shark can always go back
    }

    static List<Shark> move(List<Shark> sharks, int[][][] orders, int[][] owner) {
        boolean[][] taken = new boolean[owner.length][owner.length];
        List<Shark> moved = new ArrayList<>();
        for (Shark shark : sharks) {
            Shark next = choose(shark, orders, owner);
            if (!taken[next.row][next.column]) { // otherwise a lower number is there already
                taken[next.row][next.column] = true;
                moved.add(next);
            }
        }
        return moved;
    }

    static void fade(int[][] owner, int[][] strength) {
        for (int row = 0; row < owner.length; row++) {
            for (int column = 0; column < owner.length; column++) {
                if (strength[row][column] > 0) {
                    strength[row][column]--;
                    if (strength[row][column] == 0) owner[row][column] = 0;
                }
            }
        }
    }

    static void leaveScents(List<Shark> sharks, int[][] owner, int[][] strength, int k) {
        for (Shark shark : sharks) {
            owner[shark.row][shark.column] = shark.number;
            strength[shark.row][shark.column] = k;
        }
    }

    static int play(List<Shark> sharks, int[][][] orders, int side, int k) {
        int[][] owner = new int[side][side], strength = new int[side][side];
        leaveScents(sharks, owner, strength, k);
        for (int second = 1; second <= 1000; second++) {
            sharks = move(sharks, orders, owner);
            if (sharks.size() == 1) return second;
            fade(owner, strength);
            leaveScents(sharks, owner, strength, k);
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt(), count = in.nextInt(), k = in.nextInt();
        List<Shark> sharks = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                int number = in.nextInt();
                if (number != 0) sharks.add(new Shark(number, row, column, 0));
            }
        }
        sharks.sort((a, b) -> a.number - b.number); // lowest number first
        for (Shark shark : sharks) shark.heading = in.nextInt() - 1;
        // for each shark and heading, the four directions, best first
        int[][][] orders = new int[count][4][4];
        for (int[][] own : orders) {
            for (int[] order : own) {
                for (int rank = 0; rank < 4; rank++) order[rank] = in.nextInt() - 1;
            }
        }
        System.out.println(play(sharks, orders, side, k));
    }
}
