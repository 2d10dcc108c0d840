// Parcels by direct simulation: a board of numbers, and a list of rectangles in input order.

import java.util.Scanner;

public class Main {
    static final int EMPTY = 0;
    static final int LEFT = 0, RIGHT = 1;

    static class Parcel {
        int number, height, width;
        int top = 0, left;
        boolean gone = false;

        Parcel(int number, int height, int width, int column) {
            this.number = number;
            this.height = height;
            this.width = width;
            this.left = column - 1;
        }
    }

    static void paint(int[][] hold, Parcel parcel, int value) {
        for (int row = parcel.top; row < parcel.top + parcel.height; row++) {
            for (int column = parcel.left; column < parcel.left + parcel.width; column++) {
                hold[row][column] = value;
            }
        }
    }

    static boolean canFall(int[][] hold, Parcel parcel) {
        int below = parcel.top + parcel.height;
        if (below == hold.length) return false;
        for (int column = parcel.left; column < parcel.left + parcel.width; column++) {
            if (hold[below][column] != EMPTY) return false;
        }
        return true;
    }

    // Lower a parcel that is not on the board as far as it goes, and paint it there.
    static void drop(int[][] hold, Parcel parcel) {
        while (canFall(hold, parcel)) parcel.top++;
        paint(hold, parcel, parcel.number);
    }

    static boolean canLeave(int[][] hold, Parcel parcel, int side) {
        int start = side == LEFT ? 0 : parcel.left + parcel.width;
        int end = side == LEFT ? parcel.left : hold.length;
        for (int row = parcel.top; row < parcel.top + parcel.height; row++) {
            for (int column = start; column < end; column++) {
                if (hold[row][column] != EMPTY) return false;
            }
        }
        return true;
    }

    static int unload(int[][] hold, Parcel[] parcels, int side) {
        Parcel chosen = null;
        for (Parcel parcel : parcels) {
            if (parcel.gone || !canLeave(hold, parcel, side)) continue;
            if (chosen == null || parcel.number < chosen.number) chosen = parcel;
        }
        paint(hold, chosen, EMPTY);
        chosen.gone = true;
        return chosen.number;
    }

    // Whatever is under a parcel came in before it, so one pass in input order is enough.
    static void settle(int[][] hold, Parcel[] parcels) {
        for (Parcel parcel : parcels) {
            if (!parcel.gone) {
                paint(hold, parcel, EMPTY);
                drop(hold, parcel);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), count = in.nextInt();
        int[][] hold = new int[size][size];
        Parcel[] parcels = new Parcel[count];
        for (int i = 0; i < count; i++) {
            parcels[i] = new Parcel(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
            drop(hold, parcels[i]);
        }
        for (int turn = 0; turn < count; turn++) {
            System.out.println(unload(hold, parcels, turn % 2 == 0 ? LEFT : RIGHT));
            settle(hold, parcels);
        }
    }
}
