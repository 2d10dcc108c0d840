// Rudolph by direct simulation: both kinds of collision end in the same throw.

import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    // up, right, down, left: the order of preference
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static class Santa {
        int row, column;
        int score = 0;
        int stunnedUntil = 0; // the last turn that it misses
        boolean out = false;
    }

    static int distance(int row, int column, int[] rudolph) {
        int down = row - rudolph[0], right = column - rudolph[1];
        return down * down + right * right;
    }

    static int sign(int number) {
        return Integer.signum(number);
    }

    // Put down a Santa that is not on the board. Whoever stood there lands one step further.
    static void land(Santa[][] board, Santa santa, int row, int column, int[] step) {
        if (row < 0 || row >= board.length || column < 0 || column >= board.length) {
            santa.out = true;
            return;
        }
        Santa other = board[row][column];
        if (other != null) land(board, other, row + step[0], column + step[1], step);
        board[row][column] = santa;
        santa.row = row;
        santa.column = column;
    }

    static void collide(
            Santa[][] board, Santa santa, int[] rudolph, int[] step, int power, int turn) {
        santa.score += power;
        santa.stunnedUntil = turn + 1;
        land(board, santa, rudolph[0] + step[0] * power, rudolph[1] + step[1] * power, step);
    }

    static boolean comesFirst(Santa a, Santa b, int[] rudolph) {
        int gap = distance(a.row, a.column, rudolph) - distance(b.row, b.column, rudolph);
        if (gap != 0) return gap < 0;
        return a.row != b.row ? a.row > b.row : a.column > b.column;
    }

    // Returns Rudolph's new cell.
    static int[] charge(Santa[][] board, Santa[] santas, int[] rudolph, int power, int turn) {
        Santa target = null;
        for (Santa santa : santas) {
            if (!santa.out && (target == null || comesFirst(santa, target, rudolph))) {
                target = santa;
            }
        }
        int[] step = {sign(target.row - rudolph[0]), sign(target.column - rudolph[1])};
        rudolph = new int[] {rudolph[0] + step[0], rudolph[1] + step[1]};
        if (target.row == rudolph[0] && target.column == rudolph[1]) {
            board[target.row][target.column] = null;
            collide(board, target, rudolph, step, power, turn);
        }
        return rudolph;
    }

    static void walk(Santa[][] board, Santa santa, int[] rudolph, int power, int turn) {
        int[] best = {0, 0};
        int least = distance(santa.row, santa.column, rudolph);
        for (int[] step : STEPS) {
            int row = santa.row + step[0], column = santa.column + step[1];
            // A cell that is nearer to Rudolph is never off the board.
            if (distance(row, column, rudolph) < least && board[row][column] == null) {
                best = step;
                least = distance(row, column, rudolph);
            }
        }
        board[santa.row][santa.column] = null;
        if (least == 0) {
            collide(board, santa, rudolph, new int[] {-best[0], -best[1]}, power, turn);
        } else {
            land(board, santa, santa.row + best[0], santa.column + best[1], best);
        }
    }

    static void reward(Santa[] santas) {
        for (Santa santa : santas) {
            if (!santa.out) santa.score++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), turns = in.nextInt(), count = in.nextInt();
        int rudolphPower = in.nextInt(), santaPower = in.nextInt();
        int[] rudolph = {in.nextInt() - 1, in.nextInt() - 1};
        Santa[][] board = new Santa[size][size];
        Santa[] santas = new Santa[count];
        for (int i = 0; i < count; i++) {
            Santa santa = new Santa();
            santas[in.nextInt() - 1] = santa;
            santa.row = in.nextInt() - 1;
            santa.column = in.nextInt() - 1;
            board[santa.row][santa.column] = santa;
        }
        for (int turn = 1; turn <= turns; turn++) {
            if (Arrays.stream(santas).allMatch(santa -> santa.out)) break;
            rudolph = charge(board, santas, rudolph, rudolphPower, turn);
            for (Santa santa : santas) {
                if (!santa.out && santa.stunnedUntil < turn) {
                    walk(board, santa, rudolph, santaPower, turn);
                }
            }
            reward(santas);
        }
        StringJoiner scores = new StringJoiner(" ");
        for (Santa santa : santas) scores.add(String.valueOf(santa.score));
        System.out.println(scores);
    }
}
