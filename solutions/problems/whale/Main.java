// Baby Whale by direct simulation, with two searches for each swim that both stop early.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Cell implements Comparable<Cell> {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        public int compareTo(Cell other) {
            return row != other.row ? row - other.row : column - other.column;
        }
    }

    static final int SEA = 0, UNREACHED = -1, NONE = -1;
    // Left, down, right, up: the order of a swim, and each is a left turn from the one before.
    static final int[][] STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    // the input's up, down, left and right, as indices of STEPS
    static final int[] HEADINGS = {3, 1, 0, 2};
    // ahead, left, right and behind, counted in left turns
    static final int[] TURNS = {0, 1, 3, 2};

    static boolean isSea(int[][] board, int row, int column) {
        int size = board.length;
        return 0 <= row && row < size && 0 <= column && column < size && board[row][column] == SEA;
    }

    // The direction of the best unvisited neighbour, or NONE.
    static int step(int[][] board, boolean[][] visited, Cell whale, int heading) {
        for (int turn : TURNS) {
            int way = (heading + turn) % 4;
            int r = whale.row + STEPS[way][0], c = whale.column + STEPS[way][1];
            if (isSea(board, r, c) && !visited[r][c]) return way;
        }
        return NONE;
    }

    static int[][] startSearch(int size, Cell start) {
        int[][] distance = new int[size][size];
        for (int[] line : distance) Arrays.fill(line, UNREACHED);
        distance[start.row][start.column] = 0;
        return distance;
    }

    // The sea that is one step further out than the ring, visited or not.
    static List<Cell> widen(int[][] board, int[][] distance, List<Cell> ring) {
        List<Cell> nextRing = new ArrayList<>();
        for (Cell cell : ring) {
            for (int[] side : STEPS) {
                int r = cell.row + side[0], c = cell.column + side[1];
                if (isSea(board, r, c) && distance[r][c] == UNREACHED) {
                    distance[r][c] = distance[cell.row][cell.column] + 1;
                    nextRing.add(new Cell(r, c));
                }
            }
        }
        return nextRing;
    }

    static Cell findTarget(int[][] board, boolean[][] visited, Cell whale) {
        int[][] distance = startSearch(board.length, whale);
        List<Cell> ring = Arrays.asList(whale), nearest = new ArrayList<>();
        while (!ring.isEmpty() && nearest.isEmpty()) {
            ring = widen(board, distance, ring);
            for (Cell cell : ring) {
                if (!visited[cell.row][cell.column]) nearest.add(cell);
            }
        }
        // the topmost, then the leftmost
        return Collections.min(nearest);
    }

    // The direction of the last step on the way to the target.
    static int swim(int[][] board, Cell whale, Cell target) {
        int row = whale.row, column = whale.column;
        // Search from the target, so that each cell knows how far it has left to go.
        int[][] distance = startSearch(board.length, target);
        List<Cell> ring = Arrays.asList(target);
        while (distance[row][column] == UNREACHED) ring = widen(board, distance, ring);
        int heading = NONE;
        while (distance[row][column] > 0) {
            for (int way = 0; way < 4; way++) {
                int r = row + STEPS[way][0], c = column + STEPS[way][1];
                if (isSea(board, r, c) && distance[r][c] == distance[row][column] - 1) {
                    row = r;
                    column = c;
                    heading = way;
                    break;
                }
            }
        }
        return heading;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        Cell whale = new Cell(in.nextInt() - 1, in.nextInt() - 1);
        int heading = HEADINGS[in.nextInt() - 1];
        int[][] board = new int[size][size];
        int seaCells = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                board[row][column] = in.nextInt();
                if (board[row][column] == SEA) seaCells++;
            }
        }
        boolean[][] visited = new boolean[size][size];
        visited[whale.row][whale.column] = true;
        List<Cell> order = new ArrayList<>();
        order.add(whale);
        while (order.size() < seaCells) {
            int way = step(board, visited, whale, heading);
            if (way != NONE) {
                heading = way;
                whale = new Cell(whale.row + STEPS[way][0], whale.column + STEPS[way][1]);
            } else {
                Cell target = findTarget(board, visited, whale);
                heading = swim(board, whale, target);
                whale = target;
            }
            visited[whale.row][whale.column] = true;
            order.add(whale);
        }
        StringBuilder out = new StringBuilder();
        for (Cell cell : order) {
            out.append(cell.row + 1).append(' ').append(cell.column + 1).append('\n');
        }
        System.out.print(out);
    }
}
