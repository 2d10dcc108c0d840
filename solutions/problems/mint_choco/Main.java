// Mint Choco Milk by direct simulation: one function for each phase of a day.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static class Cell {
        int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static final int MINT = 1, CHOCO = 2, MILK = 4;  // a taste has one bit for each flavour
    static final int[] REPORTED = {
        MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT
    };
    // up, down, left, right: by faith mod 4
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static List<Cell> groupOf(int[][] taste, boolean[][] seen, int row, int column) {
        int size = taste.length;
        seen[row][column] = true;
        List<Cell> group = new ArrayList<>();
        group.add(new Cell(row, column));
        for (int i = 0; i < group.size(); i++) {  // the list is its own queue
            int r = group.get(i).row, c = group.get(i).column;
            for (int[] side : SIDES) {
                int nr = r + side[0], nc = c + side[1];
                boolean inside = 0 <= nr && nr < size && 0 <= nc && nc < size;
                if (inside && !seen[nr][nc] && taste[nr][nc] == taste[r][c]) {
                    seen[nr][nc] = true;
                    group.add(new Cell(nr, nc));
                }
            }
        }
        return group;
    }

    static List<Cell> elect(int[][] taste, int[][] faith) {
        int size = taste.length;
        boolean[][] seen = new boolean[size][size];
        List<Cell> leaders = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (seen[row][column]) continue;
                List<Cell> group = groupOf(taste, seen, row, column);
                Cell leader = Collections.min(group, (a, b) -> {
                    int by = Integer.compare(faith[b.row][b.column], faith[a.row][a.column]);
                    if (by == 0) by = Integer.compare(a.row, b.row);
                    if (by == 0) by = Integer.compare(a.column, b.column);
                    return by;
                });
                faith[leader.row][leader.column] += group.size();
                leaders.add(leader);
            }
        }
        return leaders;
    }

    static List<Cell> order(int[][] taste, int[][] faith, List<Cell> leaders) {
        List<Cell> sorted = new ArrayList<>(leaders);
        sorted.sort((a, b) -> {
            int first = taste[a.row][a.column], second = taste[b.row][b.column];
            int by = Integer.compare(Integer.bitCount(first), Integer.bitCount(second));
            if (by == 0) by = Integer.compare(faith[b.row][b.column], faith[a.row][a.column]);
            if (by == 0) by = Integer.compare(a.row, b.row);
            if (by == 0) by = Integer.compare(a.column, b.column);
            return by;
        });
        return sorted;
    }

    static void act(int[][] taste, int[][] faith, boolean[][] hit, int row, int column) {
        int size = taste.length;
        // Read both from the faith before it drops to 1.
        int power = faith[row][column] - 1;
        int[] side = SIDES[faith[row][column] % 4];
        faith[row][column] = 1;
        int r = row + side[0], c = column + side[1];
        while (0 <= r && r < size && 0 <= c && c < size && power > 0) {
            if (taste[r][c] != taste[row][column]) {
                hit[r][c] = true;
                if (power > faith[r][c]) {
                    taste[r][c] = taste[row][column];
                    power -= faith[r][c] + 1;
                    faith[r][c] += 1;
                } else {
                    taste[r][c] |= taste[row][column];
                    faith[r][c] += power;
                    power = 0;
                }
            }
            r += side[0];
            c += side[1];
        }
    }

    static void spread(int[][] taste, int[][] faith, List<Cell> leaders) {
        int size = taste.length;
        boolean[][] hit = new boolean[size][size];
        for (Cell leader : leaders) {
            if (!hit[leader.row][leader.column]) act(taste, faith, hit, leader.row, leader.column);
        }
    }

    static String report(int[][] taste, int[][] faith) {
        int size = taste.length;
        int[] totals = new int[8];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) totals[taste[r][c]] += faith[r][c];
        }
        StringJoiner line = new StringJoiner(" ");
        for (int bits : REPORTED) line.add(String.valueOf(totals[bits]));
        return line.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), days = in.nextInt();
        int[][] taste = new int[size][size], faith = new int[size][size];
        for (int r = 0; r < size; r++) {
            String letters = in.next();
            for (int c = 0; c < size; c++) {
                char letter = letters.charAt(c);
                taste[r][c] = letter == 'T' ? MINT : letter == 'C' ? CHOCO : MILK;
            }
        }
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) faith[r][c] = in.nextInt();
        }
        for (int day = 0; day < days; day++) {
            List<Cell> leaders = elect(taste, faith);
            leaders = order(taste, faith, leaders);
            spread(taste, faith, leaders);
            System.out.println(report(taste, faith));
        }
    }
}
