// Laboratory by brute force: for every set of three walls, spread the virus on a copy.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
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

    static final int EMPTY = 0, WALL = 1, VIRUS = 2;
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static List<Cell> find(int[][] board, int wanted) {
        List<Cell> found = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (board[r][c] == wanted) found.add(new Cell(r, c));
            }
        }
        return found;
    }

    // Infect all that the viruses can reach.
    static void spread(int[][] board, List<Cell> viruses) {
        int rows = board.length, columns = board[0].length;
        Queue<Cell> queue = new ArrayDeque<>(viruses);
        while (!queue.isEmpty()) {
            Cell cell = queue.poll();
            for (int[] step : STEPS) {
                int r = cell.row + step[0], c = cell.column + step[1];
                if (0 <= r && r < rows && 0 <= c && c < columns && board[r][c] == EMPTY) {
                    board[r][c] = VIRUS; // on the way into the queue, so that no cell enters twice
                    queue.add(new Cell(r, c));
                }
            }
        }
    }

    static int leftClean(int[][] board, List<Cell> viruses, List<Cell> walls) {
        int[][] trial = new int[board.length][];
        for (int row = 0; row < board.length; row++) trial[row] = board[row].clone();
        for (Cell wall : walls) trial[wall.row][wall.column] = WALL;
        spread(trial, viruses);
        return find(trial, EMPTY).size();
    }

    // The most clean cells over all ways to build the remaining walls, from site `first` on.
    static int build(
            int[][] board, List<Cell> viruses, List<Cell> sites, List<Cell> walls, int first) {
        if (walls.size() == 3) return leftClean(board, viruses, walls);
        int best = 0;
        for (int index = first; index < sites.size(); index++) {
            walls.add(sites.get(index));
            best = Math.max(best, build(board, viruses, sites, walls, index + 1));
            walls.remove(walls.size() - 1);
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
        List<Cell> viruses = find(board, VIRUS), sites = find(board, EMPTY);
        System.out.println(build(board, viruses, sites, new ArrayList<>(), 0));
    }
}
