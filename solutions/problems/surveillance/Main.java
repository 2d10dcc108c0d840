// Surveillance by backtracking: every cell counts the cameras that see it.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    // what a camera sees, turned one way
    static class View {
        List<List<Cell>> lines = new ArrayList<>();
    }

    static class Camera {
        List<View> views = new ArrayList<>();
    }

    static final int EMPTY = 0, WALL = 6;

    // clockwise: up, right, down, left
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[][][] TURNS = {
        {},
        {{0}, {1}, {2}, {3}},
        {{0, 2}, {1, 3}},
        {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
        {{0, 1, 2}, {1, 2, 3}, {2, 3, 0}, {3, 0, 1}},
        {{0, 1, 2, 3}},
    };

    static List<Cell> sight(int[][] board, int row, int column, int direction) {
        int rows = board.length, columns = board[0].length;
        List<Cell> line = new ArrayList<>();
        while (0 <= row && row < rows && 0 <= column && column < columns
                && board[row][column] != WALL) {
            // a camera is not counted, but does not end the line
            if (board[row][column] == EMPTY) line.add(new Cell(row, column));
            row += STEPS[direction][0];
            column += STEPS[direction][1];
        }
        return line;
    }

    static List<Camera> findCameras(int[][] board) {
        List<Camera> cameras = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (board[row][column] == EMPTY || board[row][column] == WALL) continue;
                Camera camera = new Camera();
                for (int[] turn : TURNS[board[row][column]]) {
                    View view = new View();
                    for (int direction : turn) view.lines.add(sight(board, row, column, direction));
                    camera.views.add(view);
                }
                cameras.add(camera);
            }
        }
        return cameras;
    }

    static void mark(int[][] watchers, View view, int change) {
        for (List<Cell> line : view.lines) {
            for (Cell cell : line) watchers[cell.row][cell.column] += change;
        }
    }

    static int blindSpots(int[][] board, int[][] watchers) {
        int blind = 0;
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (board[row][column] == EMPTY && watchers[row][column] == 0) blind++;
            }
        }
        return blind;
    }

    // The fewest blind spots over all turns of the cameras from `index` on.
    static int fewestBlind(int[][] board, int[][] watchers, List<Camera> cameras, int index) {
        if (index == cameras.size()) return blindSpots(board, watchers);
        int best = board.length * board[0].length;
        for (View view : cameras.get(index).views) {
            mark(watchers, view, 1);
            best = Math.min(best, fewestBlind(board, watchers, cameras, index + 1));
            mark(watchers, view, -1);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        int[][] board = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) board[row][column] = in.nextInt();
        }
        int[][] watchers = new int[rows][columns];
        System.out.println(fewestBlind(board, watchers, findCameras(board), 0));
    }
}
