// Pictures by breadth-first search: from each painted cell not yet seen, visit all that join it.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

public class Main {
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // up, down, left, right

    // Mark the whole picture around the start as seen, and return its area.
    static int fill(int[][] sheet, boolean[][] seen, int startRow, int startColumn) {
        int rows = sheet.length, columns = sheet[0].length;
        seen[startRow][startColumn] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startColumn});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            area++;
            for (int[] side : SIDES) {
                int r = cell[0] + side[0], c = cell[1] + side[1];
                boolean inside = 0 <= r && r < rows && 0 <= c && c < columns;
                if (inside && sheet[r][c] == 1 && !seen[r][c]) {
                    seen[r][c] = true; // now, so that no other cell queues it again
                    queue.add(new int[] {r, c});
                }
            }
        }
        return area;
    }

    static List<Integer> areasOf(int[][] sheet) {
        int rows = sheet.length, columns = sheet[0].length;
        boolean[][] seen = new boolean[rows][columns];
        List<Integer> areas = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (sheet[row][column] == 1 && !seen[row][column]) {
                    areas.add(fill(sheet, seen, row, column));
                }
            }
        }
        return areas;
    }

    static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in =
                new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int rows = nextInt(in), columns = nextInt(in);
        int[][] sheet = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) sheet[row][column] = nextInt(in);
        }
        List<Integer> areas = areasOf(sheet);
        int largest = 0;
        for (int area : areas) largest = Math.max(largest, area);
        System.out.println(areas.size());
        System.out.println(largest);
    }
}
