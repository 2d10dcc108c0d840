// Maze Runner by direct simulation: walls on a board, runners and the exit as cells.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        boolean isAt(Cell other) {
            return row == other.row && column == other.column;
        }
    }

    static class Square {
        final int top, left, side;

        Square(int top, int left, int side) {
            this.top = top;
            this.left = left;
            this.side = side;
        }
    }

    static Cell nextCell(int[][] maze, Cell runner, Cell door) {
        int row = runner.row, column = runner.column;
        int r = row + (door.row > row ? 1 : -1);
        int c = column + (door.column > column ? 1 : -1);
        if (row != door.row && maze[r][column] == 0) return new Cell(r, column);
        if (column != door.column && maze[row][c] == 0) return new Cell(row, c);
        return runner;
    }

    // Returns the number of steps. Those who get out are dropped from the list.
    static int moveRunners(int[][] maze, List<Cell> runners, Cell door) {
        int steps = 0;
        List<Cell> remaining = new ArrayList<>();
        for (Cell runner : runners) {
            Cell cell = nextCell(maze, runner, door);
            if (!cell.isAt(runner)) steps++;
            if (!cell.isAt(door)) remaining.add(cell);
        }
        runners.clear();
        runners.addAll(remaining);
        return steps;
    }

    static boolean holds(Square square, Cell cell) {
        return square.top <= cell.row && cell.row < square.top + square.side
            && square.left <= cell.column && cell.column < square.left + square.side;
    }

    // The loops run in the statement's order of priority, so the first hit wins.
    static Square choose(int n, List<Cell> runners, Cell door) {
        for (int side = 2; side < n; side++) {
            for (int top = 0; top + side <= n; top++) {
                for (int left = 0; left + side <= n; left++) {
                    Square square = new Square(top, left, side);
                    if (!holds(square, door)) continue;
                    for (Cell runner : runners) {
                        if (holds(square, runner)) return square;
                    }
                }
            }
        }
        // Nothing smaller will do, and the whole maze holds everything.
        return new Square(0, 0, n);
    }

    // Where a clockwise turn of the square takes this cell.
    static Cell carried(Square square, Cell cell) {
        if (!holds(square, cell)) return cell;
        int r = cell.row - square.top, c = cell.column - square.left;
        return new Cell(square.top + c, square.left + square.side - 1 - r);
    }

    static int[][] turn(int[][] maze, Square square) {
        int[][] after = new int[maze.length][];
        for (int row = 0; row < maze.length; row++) after[row] = maze[row].clone();
        for (int row = square.top; row < square.top + square.side; row++) {
            for (int column = square.left; column < square.left + square.side; column++) {
                Cell to = carried(square, new Cell(row, column));
                after[to.row][to.column] = Math.max(maze[row][column] - 1, 0);
            }
        }
        return after;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), count = in.nextInt(), seconds = in.nextInt();
        // 0 for an empty cell, else a wall's strength
        int[][] maze = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) maze[row][column] = in.nextInt();
        }
        List<Cell> runners = new ArrayList<>();
        for (int i = 0; i < count; i++) runners.add(new Cell(in.nextInt() - 1, in.nextInt() - 1));
        Cell door = new Cell(in.nextInt() - 1, in.nextInt() - 1);
        int steps = 0;
        for (int second = 0; second < seconds; second++) {
            steps += moveRunners(maze, runners, door);
            if (runners.isEmpty()) break;
            Square square = choose(n, runners, door);
            maze = turn(maze, square);
            runners.replaceAll(runner -> carried(square, runner));
            door = carried(square, door);
        }
        System.out.println(steps);
        System.out.println((door.row + 1) + " " + (door.column + 1));
    }
}
