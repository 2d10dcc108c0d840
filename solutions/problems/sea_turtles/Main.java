// Sea Turtles by direct simulation: one function for each phase of a turn.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int WATER = 0, CORAL = 1, TURTLE = 2, FOSSIL = 3;
    // right, down, left, up: the order of preference
    static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static class Turtle {
        int row, column;
        boolean swimming = true;
        int arrival = -1;

        Turtle(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static class Volcano {
        int row, column, limit;
        int pressure = 0;
        boolean erupted = false;

        Volcano(int row, int column, int limit) {
            this.row = row;
            this.column = column;
            this.limit = limit;
        }
    }

    // The steps from each cell to the goal over free water, or -1.
    static int[][] distances(int[][] board) {
        int size = board.length;
        int[][] steps = new int[size][size];
        for (int[] line : steps) Arrays.fill(line, -1);
        steps[size - 1][size - 1] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {size - 1, size - 1});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] side : SIDES) {
                int r = cell[0] + side[0], c = cell[1] + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) continue;
                if (board[r][c] == WATER && steps[r][c] == -1) {
                    steps[r][c] = steps[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return steps;
    }

    static void swim(int[][] board, Turtle turtle, int turn) {
        int size = board.length;
        // Lift the turtle off the board, so that the search can reach its cell.
        board[turtle.row][turtle.column] = WATER;
        int[][] steps = distances(board);
        int remaining = steps[turtle.row][turtle.column];
        if (remaining != -1) {
            for (int[] side : SIDES) {
                int r = turtle.row + side[0], c = turtle.column + side[1];
                if (0 <= r && r < size && 0 <= c && c < size && steps[r][c] == remaining - 1) {
                    turtle.row = r;
                    turtle.column = c;
                    break;
                }
            }
        }
        if (remaining == 1) {
            turtle.swimming = false;
            turtle.arrival = turn;
        } else {
            board[turtle.row][turtle.column] = TURTLE;
        }
    }

    static void charge(Volcano[] volcanoes) {
        for (Volcano volcano : volcanoes) volcano.pressure += 10;
    }

    static void radiate(int[][] board, int[][] heat, Volcano volcano) {
        int size = board.length;
        heat[volcano.row][volcano.column] += volcano.limit;
        for (int[] side : SIDES) {
            int r = volcano.row + side[0], c = volcano.column + side[1];
            int amount = volcano.limit;
            while (0 <= r && r < size && 0 <= c && c < size && board[r][c] != CORAL) {
                amount /= 2;
                heat[r][c] += amount;
                r += side[0];
                c += side[1];
            }
        }
    }

    // This turn's heat. Go through the volcanoes until a whole pass sets none off.
    static int[][] erupt(int[][] board, Volcano[] volcanoes) {
        int size = board.length;
        int[][] heat = new int[size][size];
        boolean again = true;
        while (again) {
            again = false;
            for (Volcano volcano : volcanoes) {
                int total = volcano.pressure + heat[volcano.row][volcano.column];
                if (!volcano.erupted && total >= volcano.limit) {
                    volcano.erupted = true;
                    radiate(board, heat, volcano);
                    again = true;
                }
            }
        }
        return heat;
    }

    static void settle(int[][] board, int[][] heat, Turtle[] turtles, Volcano[] volcanoes) {
        for (Turtle turtle : turtles) {
            if (turtle.swimming && heat[turtle.row][turtle.column] >= 20) {
                turtle.swimming = false;
                board[turtle.row][turtle.column] = FOSSIL;
            }
        }
        for (Volcano volcano : volcanoes) {
            if (volcano.erupted) {
                volcano.pressure = 0;
                volcano.erupted = false;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        Turtle[] turtles = new Turtle[in.nextInt()];
        Volcano[] volcanoes = new Volcano[in.nextInt()];
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        for (int i = 0; i < turtles.length; i++) {
            turtles[i] = new Turtle(in.nextInt(), in.nextInt());
            board[turtles[i].row][turtles[i].column] = TURTLE;
        }
        for (int i = 0; i < volcanoes.length; i++) {
            volcanoes[i] = new Volcano(in.nextInt(), in.nextInt(), in.nextInt());
        }
        for (int turn = 1; turn <= 100; turn++) {
            for (Turtle turtle : turtles) {
                if (turtle.swimming) swim(board, turtle, turn);
            }
            charge(volcanoes);
            int[][] heat = erupt(board, volcanoes);
            settle(board, heat, turtles, volcanoes);
        }
        for (Turtle turtle : turtles) System.out.println(turtle.arrival);
    }
}
