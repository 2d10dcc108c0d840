// Snake by direct simulation: the body is a queue, which grows at the head and shrinks behind.

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static final int EMPTY = 0, APPLE = 1, BODY = 2;
    // Clockwise: right, down, left, up.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int turned(int heading, char letter) {
        return letter == 'D' ? (heading + 1) % 4 : (heading + 3) % 4;
    }

    static int play(int[][] board, Map<Integer, Character> turns) {
        int size = board.length;
        int row = 0, column = 0, heading = 0, second = 0;
        Queue<Cell> body = new ArrayDeque<>(); // from tail to head
        body.add(new Cell(row, column));
        board[row][column] = BODY;
        while (true) {
            second++;
            row += DR[heading];
            column += DC[heading];
            boolean inside = 0 <= row && row < size && 0 <= column && column < size;
            if (!inside || board[row][column] == BODY) return second;
            // The tail moves only now, after the check for a crash.
            if (board[row][column] != APPLE) {
                Cell tail = body.poll();
                board[tail.row][tail.column] = EMPTY;
            }
            body.add(new Cell(row, column));
            board[row][column] = BODY;
            if (turns.containsKey(second)) heading = turned(heading, turns.get(second));
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int[][] board = new int[size][size];
        int appleCount = in.nextInt();
        for (int i = 0; i < appleCount; i++) {
            int row = in.nextInt(), column = in.nextInt();
            board[row - 1][column - 1] = APPLE;
        }
        Map<Integer, Character> turns = new HashMap<>();
        int turnCount = in.nextInt();
        for (int i = 0; i < turnCount; i++) {
            int second = in.nextInt();
            turns.put(second, in.next().charAt(0));
        }
        System.out.println(play(board, turns));
    }
}
