// Stacking Game: a list of pieces for each cell, and a place and a direction for each piece.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int RED = 1, BLUE = 2;
    // Right, left, up, down: opposites differ in the lowest bit.
    static final int[][] WAYS = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

    static class Piece {
        int row, column, way;

        Piece(int row, int column, int way) {
            this.row = row;
            this.column = column;
            this.way = way;
        }
    }

    static boolean isBlocked(int[][] board, Piece piece) {
        int r = piece.row + WAYS[piece.way][0], c = piece.column + WAYS[piece.way][1];
        return r < 0 || r >= board.length || c < 0 || c >= board.length || board[r][c] == BLUE;
    }

    static void carry(int[][] board, List<List<List<Integer>>> stacks, Piece[] pieces, int number) {
        Piece piece = pieces[number];
        int r = piece.row + WAYS[piece.way][0], c = piece.column + WAYS[piece.way][1];
        List<Integer> stack = stacks.get(piece.row).get(piece.column);
        int height = stack.indexOf(number);
        List<Integer> load = new ArrayList<>(stack.subList(height, stack.size()));
        stack.subList(height, stack.size()).clear();
        if (board[r][c] == RED) Collections.reverse(load);
        for (int carried : load) {
            stacks.get(r).get(c).add(carried);
            pieces[carried].row = r;
            pieces[carried].column = c;
        }
    }

    static int play(int[][] board, Piece[] pieces) {
        // Each stack runs from the bottom up.
        List<List<List<Integer>>> stacks = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            stacks.add(new ArrayList<>());
            for (int c = 0; c < board.length; c++) stacks.get(r).add(new ArrayList<>());
        }
        for (int number = 0; number < pieces.length; number++) {
            stacks.get(pieces[number].row).get(pieces[number].column).add(number);
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int number = 0; number < pieces.length; number++) {
                Piece piece = pieces[number];
                if (isBlocked(board, piece)) piece.way ^= 1;
                if (!isBlocked(board, piece)) carry(board, stacks, pieces, number);
                if (stacks.get(piece.row).get(piece.column).size() >= 4) return turn;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        int[][] board = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) board[r][c] = in.nextInt();
        }
        Piece[] pieces = new Piece[count];
        for (int i = 0; i < count; i++) {
            pieces[i] = new Piece(in.nextInt() - 1, in.nextInt() - 1, in.nextInt() - 1);
        }
        System.out.println(play(board, pieces));
    }
}
