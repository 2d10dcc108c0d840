// Cube with rings: a turn shifts the face's own 8 stickers, and the 12 around it.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
    // a face, and an index into its ring
    static class Spot {
        int face, index;

        Spot(int face, int index) {
            this.face = face;
            this.index = index;
        }
    }

    static final int U = 0, D = 1, F = 2, B = 3, L = 4, R = 5;
    static final String FACES = "UDFBLR";
    static final String COLOURS = "wyrogb";
    // The faces beyond each face's top, right, bottom and left side.
    static final int[][] NEIGHBOURS = {
        {B, R, F, L},
        {F, R, B, L},
        {U, R, D, L},
        {U, L, D, R},
        {U, F, D, B},
        {U, B, D, F},
    };

    static List<Spot> ringOf(int face) {
        List<Spot> ring = new ArrayList<>();
        for (int index = 0; index < 8; index++) ring.add(new Spot(face, index));
        return ring;
    }

    // Every strip is read clockwise on its own face, so none ever needs reversing.
    static List<Spot> beltOf(int face) {
        List<Spot> belt = new ArrayList<>();
        for (int neighbour : NEIGHBOURS[face]) {
            int side = 0;
            while (NEIGHBOURS[neighbour][side] != face) side++;
            for (int along = 0; along < 3; along++) {
                belt.add(new Spot(neighbour, (2 * side + along) % 8));
            }
        }
        return belt;
    }

    static void shift(char[][] cube, List<Spot> spots, int steps) {
        // Read them all before writing any.
        char[] colours = new char[spots.size()];
        for (int start = 0; start < spots.size(); start++) {
            colours[start] = cube[spots.get(start).face][spots.get(start).index];
        }
        for (int start = 0; start < spots.size(); start++) {
            Spot end = spots.get((start + steps) % spots.size());
            cube[end.face][end.index] = colours[start];
        }
    }

    static void turn(char[][] cube, String move) {
        int face = FACES.indexOf(move.charAt(0));
        // One quarter back is three quarters on.
        int quarters = move.charAt(1) == '+' ? 1 : 3;
        shift(cube, ringOf(face), 2 * quarters);
        shift(cube, beltOf(face), 3 * quarters);
    }

    static String upFace(char[][] cube) {
        char[] ring = cube[U];
        String back = "" + ring[0] + ring[1] + ring[2];
        String middle = "" + ring[7] + COLOURS.charAt(U) + ring[3];
        String front = "" + ring[6] + ring[5] + ring[4];
        return back + "\n" + middle + "\n" + front;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            // each face's outer stickers, clockwise from its top left
            char[][] cube = new char[6][8];
            for (int face = 0; face < 6; face++) Arrays.fill(cube[face], COLOURS.charAt(face));
            for (int moves = in.nextInt(); moves > 0; moves--) turn(cube, in.next());
            System.out.println(upFace(cube));
        }
    }
}
