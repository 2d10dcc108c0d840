// Baggage Belts by direct simulation: one function for each phase of a turn.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EXIT = 9;
    // By the input's codes: 1 is down, 2 left, 3 up and 4 right.
    static final int[][] STEPS = {{0, 0}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}};

    static class Bag {
        int due, entryRow, entryColumn, weight;
        boolean entered;
        int stayed; // turns in a row without moving
        boolean damaged;
        int takenOff;
    }

    static int[] ahead(int[][] belts, int row, int column) {
        int[] step = STEPS[belts[row][column]];
        return new int[] {row + step[0], column + step[1]};
    }

    static boolean beats(Bag[] bags, int one, int other) {
        if (bags[one].weight != bags[other].weight) return bags[one].weight > bags[other].weight;
        return one < other;
    }

    // For each cell, the one bag that may go there.
    static int[][] contest(int[][] belts, int[][] board, Bag[] bags) {
        int size = board.length;
        int[][] winner = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int number = board[row][column];
                if (number == 0) continue;
                int[] to = ahead(belts, row, column);
                int rival = winner[to[0]][to[1]];
                if (rival == 0 || beats(bags, number, rival)) winner[to[0]][to[1]] = number;
            }
        }
        return winner;
    }

    // Every bag from here to the first empty cell must have won the cell ahead of it.
    static boolean canMove(int[][] belts, int[][] board, int[][] winner, int row, int column) {
        while (board[row][column] != 0) {
            int[] to = ahead(belts, row, column);
            if (winner[to[0]][to[1]] != board[row][column]) return false;
            row = to[0];
            column = to[1];
        }
        return true;
    }

    // Read the old board and write a new one, so that all bags move at once.
    static int[][] move(int[][] belts, int[][] board, Bag[] bags) {
        int size = board.length;
        int[][] winner = contest(belts, board, bags);
        int[][] after = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int number = board[row][column];
                if (number == 0) continue;
                if (canMove(belts, board, winner, row, column)) {
                    int[] to = ahead(belts, row, column);
                    after[to[0]][to[1]] = number;
                    bags[number].stayed = 0;
                } else {
                    after[row][column] = number;
                    bags[number].stayed++;
                }
            }
        }
        return after;
    }

    // Returns how many bags are taken off.
    static int inspect(int[][] belts, int[][] board, Bag[] bags, int turn) {
        int size = board.length, count = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] == 0) continue;
                Bag bag = bags[board[row][column]];
                if (belts[row][column] == EXIT) {
                    bag.takenOff = turn;
                    board[row][column] = 0;
                    count++;
                }
                if (bag.stayed == 3) bag.damaged = true;
            }
        }
        return count;
    }

    // The earliest bag comes first and fills its cell, so the later ones wait.
    static void load(int[][] board, Bag[] bags, List<Integer> byDue, int turn) {
        for (int number : byDue) {
            Bag bag = bags[number];
            if (!bag.entered && bag.due <= turn && board[bag.entryRow][bag.entryColumn] == 0) {
                board[bag.entryRow][bag.entryColumn] = number;
                bag.entered = true;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        // the input's grid, which never changes
        int[][] belts = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) belts[row][column] = in.nextInt();
        }
        int count = in.nextInt();
        Bag[] bags = new Bag[count + 1];
        List<Integer> byDue = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            Bag bag = new Bag();
            bag.due = in.nextInt();
            bag.entryRow = in.nextInt() - 1;
            bag.entryColumn = in.nextInt() - 1;
            bag.weight = in.nextInt();
            bags[number] = bag;
            byDue.add(number);
        }
        byDue.sort((a, b) -> Integer.compare(bags[a].due, bags[b].due));
        // the number of the bag on each cell, or 0
        int[][] board = new int[size][size];
        int remaining = count;
        for (int turn = 1; remaining > 0; turn++) {
            board = move(belts, board, bags);
            remaining -= inspect(belts, board, bags, turn);
            load(board, bags, byDue, turn);
        }
        List<String> answers = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            Bag bag = bags[number];
            answers.add(String.valueOf(bag.damaged ? -bag.takenOff : bag.takenOff));
        }
        System.out.println(String.join(" ", answers));
    }
}
