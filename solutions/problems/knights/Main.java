// Knights by direct simulation: find everyone who is pushed, and only then move them.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int TRAP = 1, WALL = 2;
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}; // up, right, down, left

    static class Knight {
        int top, left, height, width, health;
        int lost = 0;

        Knight(int top, int left, int height, int width, int health) {
            this.top = top;
            this.left = left;
            this.height = height;
            this.width = width;
            this.health = health;
        }
    }

    // How many cells of this kind the knight would cover after the step.
    static int countUnder(int[][] board, Knight knight, int[] step, int kind) {
        int top = knight.top + step[0], left = knight.left + step[1];
        int count = 0;
        for (int row = top; row < top + knight.height; row++) {
            for (int column = left; column < left + knight.width; column++) {
                if (board[row][column] == kind) count++;
            }
        }
        return count;
    }

    static boolean pushes(Knight mover, Knight other, int[] step) {
        int top = mover.top + step[0], left = mover.left + step[1];
        boolean shareRows = top < other.top + other.height && other.top < top + mover.height;
        boolean shareColumns = left < other.left + other.width && other.left < left + mover.width;
        return shareRows && shareColumns;
    }

    // The movers, with the ordered knight first. Nobody moves yet.
    static List<Knight> gather(Knight[] knights, Knight ordered, int[] step) {
        List<Knight> movers = new ArrayList<>();
        movers.add(ordered);
        // the loop also reaches those appended on the way
        for (int i = 0; i < movers.size(); i++) {
            Knight mover = movers.get(i);
            for (Knight other : knights) {
                if (other.health > 0 && !movers.contains(other) && pushes(mover, other, step)) {
                    movers.add(other);
                }
            }
        }
        return movers;
    }

    // Move them all, or none. Returns whether they went.
    static boolean moveAll(int[][] board, List<Knight> movers, int[] step) {
        for (Knight mover : movers) {
            if (countUnder(board, mover, step, WALL) > 0) return false;
        }
        for (Knight mover : movers) {
            mover.top += step[0];
            mover.left += step[1];
        }
        return true;
    }

    static void damage(int[][] board, List<Knight> movers) {
        for (Knight mover : movers.subList(1, movers.size())) {
            int traps = countUnder(board, mover, new int[] {0, 0}, TRAP);
            mover.health -= traps;
            mover.lost += traps;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), knightCount = in.nextInt(), orderCount = in.nextInt();
        // A ring of walls stands for the edge, and makes rows and columns count from 1.
        int[][] board = new int[size + 2][size + 2];
        for (int[] line : board) Arrays.fill(line, WALL);
        for (int row = 1; row <= size; row++) {
            for (int column = 1; column <= size; column++) board[row][column] = in.nextInt();
        }
        Knight[] knights = new Knight[knightCount];
        for (int i = 0; i < knightCount; i++) {
            int top = in.nextInt(), left = in.nextInt();
            knights[i] = new Knight(top, left, in.nextInt(), in.nextInt(), in.nextInt());
        }
        for (int i = 0; i < orderCount; i++) {
            Knight ordered = knights[in.nextInt() - 1];
            int[] step = STEPS[in.nextInt()];
            if (ordered.health > 0) {
                List<Knight> movers = gather(knights, ordered, step);
                if (moveAll(board, movers, step)) damage(board, movers);
            }
        }
        int total = 0;
        for (Knight knight : knights) {
            if (knight.health > 0) total += knight.lost;
        }
        System.out.println(total);
    }
}
