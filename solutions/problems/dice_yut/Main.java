// Dice Yut by backtracking: number the cells, and give each throw to each piece in turn.

import java.util.Scanner;

public class Main {
    static final int START = 0, FINISH = 21;
    // Cells 1 to 20 are the outer track, 22 to 29 the short cuts, and 30 to 32 the way home.
    static final int[] SCORE = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
        0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    // The finish leads to itself, so a move cannot overshoot.
    static final int[] NEXT = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        FINISH, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};

    static int firstStep(int cell) {
        if (cell == 5) return 22;
        if (cell == 10) return 25;
        if (cell == 15) return 27;
        return NEXT[cell];
    }

    static int landing(int cell, int steps) {
        cell = firstStep(cell);
        for (int i = 1; i < steps; i++) cell = NEXT[cell];
        return cell;
    }

    // The most that the remaining throws can score.
    static int play(int[] rolls, int[] pieces, int used) {
        if (used == rolls.length) return 0;
        int best = 0;
        for (int piece = 0; piece < 4; piece++) {
            int cell = pieces[piece];
            if (cell == FINISH) continue;
            int target = landing(cell, rolls[used]);
            boolean taken = false;
            for (int other : pieces) taken |= other == target;
            if (target == FINISH || !taken) {
                pieces[piece] = target;
                best = Math.max(best, SCORE[target] + play(rolls, pieces, used + 1));
                pieces[piece] = cell;
            }
            // The pieces after this one are on the start too, and would only repeat its move.
            if (cell == START) break;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] rolls = new int[10];
        for (int i = 0; i < 10; i++) rolls[i] = in.nextInt();
        int[] pieces = {START, START, START, START};
        System.out.println(play(rolls, pieces, 0));
    }
}
