// Monominodomino with one kind of well: the blue board is a green one with the axes swapped.

import java.util.Scanner;

public class Main {
    static int tilesIn(int[] row, int left, int width) {
        int tiles = 0;
        for (int right = 0; right < width; right++) tiles += row[left + right];
        return tiles;
    }

    // The top two rows are empty, so the block can start with its bottom in row 1.
    static void drop(int[][] well, int left, int width, int height) {
        int bottom = 1;
        while (bottom < 5 && tilesIn(well[bottom + 1], left, width) == 0) bottom++;
        for (int up = 0; up < height; up++) {
            for (int right = 0; right < width; right++) well[bottom - up][left + right] = 1;
        }
    }

    static void removeRow(int[][] well, int row) {
        for (int r = row; r > 0; r--) well[r] = well[r - 1];
        well[0] = new int[4];
    }

    // From the top down, so that only rows already seen are moved.
    static int clear(int[][] well) {
        int points = 0;
        for (int row = 0; row < 6; row++) {
            if (tilesIn(well[row], 0, 4) == 4) {
                removeRow(well, row);
                points++;
            }
        }
        return points;
    }

    // Row 0 never holds a tile unless row 1 does.
    static void push(int[][] well) {
        while (tilesIn(well[1], 0, 4) > 0) removeRow(well, 5);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt(), score = 0;
        // six rows of four, from the top; 1 for a tile
        int[][] green = new int[6][4], blue = new int[6][4];
        for (int i = 0; i < count; i++) {
            int kind = in.nextInt(), x = in.nextInt(), y = in.nextInt();
            int width = kind == 2 ? 2 : 1;
            int height = kind == 3 ? 2 : 1;
            drop(green, y, width, height);
            drop(blue, x, height, width);
            score += clear(green) + clear(blue);
            push(green);
            push(blue);
        }
        int tiles = 0;
        for (int row = 0; row < 6; row++) {
            tiles += tilesIn(green[row], 0, 4) + tilesIn(blue[row], 0, 4);
        }
        System.out.println(score);
        System.out.println(tiles);
    }
}
