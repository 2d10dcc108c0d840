// Tail Tag with each track as a list of cells: the team first, and then the free track.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    // row and column, from 0
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        boolean is(Cell other) {
            return row == other.row && column == other.column;
        }
    }

    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static class Team {
        // from the head to the tail, and on to the cell in front of the head
        List<Cell> track = new ArrayList<>();
        int people;
    }

    // The two neighbours on the track.
    static List<Cell> beside(int[][] board, Cell cell) {
        int size = board.length;
        List<Cell> cells = new ArrayList<>();
        for (int[] side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            if (0 <= r && r < size && 0 <= c && c < size && board[r][c] != 0) {
                cells.add(new Cell(r, c));
            }
        }
        return cells;
    }

    static Team trace(int[][] board, Cell head) {
        List<Cell> two = beside(board, head);
        // The tail may touch the head, so only a 2 is sure to be the second person.
        Cell cell = board[two.get(0).row][two.get(0).column] == 2 ? two.get(0) : two.get(1);
        Team team = new Team();
        team.track.add(head);
        while (!cell.is(head)) {
            Cell previous = team.track.get(team.track.size() - 1);
            team.track.add(cell);
            if (board[cell.row][cell.column] == 3) team.people = team.track.size();
            two = beside(board, cell);
            cell = two.get(0).is(previous) ? two.get(1) : two.get(0);
        }
        return team;
    }

    static void advanceTeams(List<Team> teams) {
        for (Team team : teams) team.track.add(0, team.track.remove(team.track.size() - 1));
    }

    // The cells that the ball would cross, in order.
    static List<Cell> throwBall(int size, int roundNumber) {
        int index = (roundNumber - 1) % (4 * size);
        int side = index / size, line = index % size, last = size - 1;
        List<Cell> ball = new ArrayList<>();
        for (int step = 0; step < size; step++) {
            if (side == 0) ball.add(new Cell(line, step));
            else if (side == 1) ball.add(new Cell(last - step, line));
            else if (side == 2) ball.add(new Cell(last - line, last - step));
            else ball.add(new Cell(step, last - line));
        }
        return ball;
    }

    // The free track is reversed too, so that the list still ends in front of the head.
    static void turnRound(Team team) {
        Collections.reverse(team.track.subList(0, team.people));
        Collections.reverse(team.track.subList(team.people, team.track.size()));
    }

    static int hit(List<Team> teams, List<Cell> ball) {
        for (Cell cell : ball) {
            for (Team team : teams) {
                for (int place = 1; place <= team.people; place++) {
                    if (team.track.get(place - 1).is(cell)) {
                        turnRound(team);
                        return place * place;
                    }
                }
            }
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), teamCount = in.nextInt(), rounds = in.nextInt();
        int[][] board = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) board[row][column] = in.nextInt();
        }
        List<Team> teams = new ArrayList<>(teamCount);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] == 1) teams.add(trace(board, new Cell(row, column)));
            }
        }
        int score = 0;
        for (int roundNumber = 1; roundNumber <= rounds; roundNumber++) {
            advanceTeams(teams);
            score += hit(teams, throwBall(size, roundNumber));
        }
        System.out.println(score);
    }
}
