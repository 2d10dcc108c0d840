// Fireballs: move a list of balls onto an empty board, then read the next list off its cells.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Ball {
        int row, column, mass, speed, direction;

        Ball(int row, int column, int mass, int speed, int direction) {
            this.row = row;
            this.column = column;
            this.mass = mass;
            this.speed = speed;
            this.direction = direction;
        }
    }

    static final int[][] STEPS = {
        {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1},
    };

    // The board is one list of cells, row by row.
    static List<List<Ball>> moveAll(List<Ball> balls, int size) {
        List<List<Ball>> board = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) board.add(new ArrayList<>());
        for (Ball ball : balls) {
            ball.row = Math.floorMod(ball.row + STEPS[ball.direction][0] * ball.speed, size);
            ball.column = Math.floorMod(ball.column + STEPS[ball.direction][1] * ball.speed, size);
            board.get(ball.row * size + ball.column).add(ball);
        }
        return board;
    }

    static List<Ball> split(List<Ball> met) {
        int totalMass = 0, totalSpeed = 0, odd = 0;
        for (Ball ball : met) {
            totalMass += ball.mass;
            totalSpeed += ball.speed;
            odd += ball.direction % 2;
        }
        int mass = totalMass / 5, speed = totalSpeed / met.size();
        List<Ball> made = new ArrayList<>();
        if (mass == 0) return made;
        int first = odd == 0 || odd == met.size() ? 0 : 1; // all even or all odd: 0, 2, 4, 6
        for (int direction = first; direction < 8; direction += 2) {
            made.add(new Ball(met.get(0).row, met.get(0).column, mass, speed, direction));
        }
        return made;
    }

    static List<Ball> mergeAll(List<List<Ball>> board) {
        List<Ball> balls = new ArrayList<>();
        for (List<Ball> met : board) {
            if (met.size() == 1) balls.add(met.get(0));
            else if (met.size() >= 2) balls.addAll(split(met));
        }
        return balls;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt(), turns = in.nextInt();
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int row = in.nextInt(), column = in.nextInt();
            int mass = in.nextInt(), speed = in.nextInt(), direction = in.nextInt();
            balls.add(new Ball(row - 1, column - 1, mass, speed, direction));
        }
        for (int turn = 0; turn < turns; turn++) balls = mergeAll(moveAll(balls, size));
        int total = 0;
        for (Ball ball : balls) total += ball.mass;
        System.out.println(total);
    }
}
