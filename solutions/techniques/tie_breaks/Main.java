// A seat in a reading room: farthest from anyone, then lowest on the map, then leftmost.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static class Seat {
        int row, column;
        int gap;  // to the nearest person

        Seat(int row, int column, int gap) {
            this.row = row;
            this.column = column;
            this.gap = gap;
        }
    }

    static int gapAt(List<String> room, int row, int column) {
        List<Integer> gaps = new ArrayList<>();
        for (int r = 0; r < room.size(); r++) {
            for (int c = 0; c < room.get(r).length(); c++) {
                if (room.get(r).charAt(c) != 'P') continue;
                gaps.add(Math.abs(r - row) + Math.abs(c - column));
            }
        }
        return gaps.isEmpty() ? 0 : Collections.min(gaps);
    }

    static List<Seat> freeSeats(List<String> room) {
        List<Seat> seats = new ArrayList<>();
        for (int r = 0; r < room.size(); r++) {
            for (int c = 0; c < room.get(r).length(); c++) {
                if (room.get(r).charAt(c) == '.') seats.add(new Seat(r, c, gapAt(room, r, c)));
            }
        }
        return seats;
    }

    // Largest gap, largest row, smallest column.
    static int priority(Seat a, Seat b) {
        if (a.gap != b.gap) return Integer.compare(b.gap, a.gap);
        if (a.row != b.row) return Integer.compare(b.row, a.row);
        return Integer.compare(a.column, b.column);
    }

    static Seat best(List<Seat> seats) {
        return Collections.min(seats, Main::priority);
    }

    static Seat worst(List<Seat> seats) {
        return Collections.max(seats, Main::priority);
    }

    static List<Seat> bestFirst(List<Seat> seats) {
        List<Seat> sorted = new ArrayList<>(seats);
        sorted.sort(Main::priority);
        return sorted;
    }

    static Seat bestByScan(List<String> room) {
        Seat found = new Seat(-1, -1, -1);  // worse than any real seat
        for (int row = room.size() - 1; row >= 0; row--) {
            for (int column = 0; column < room.get(row).length(); column++) {
                int gap = gapAt(room, row, column);
                if (room.get(row).charAt(column) == '.' && gap > found.gap) {
                    found = new Seat(row, column, gap);
                }
            }
        }
        return found;
    }

    static String shown(List<Seat> seats) {
        StringJoiner line = new StringJoiner(" ");
        for (Seat seat : seats) line.add("(" + seat.row + ", " + seat.column + ")");
        return line.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> room = new ArrayList<>();
        while (in.hasNext()) room.add(in.next());
        List<Seat> seats = freeSeats(room);
        if (seats.isEmpty()) {
            System.out.println(-1);
            return;
        }
        System.out.println(shown(Arrays.asList(best(seats), bestByScan(room))));
        System.out.println(shown(Arrays.asList(worst(seats))));
        System.out.println(shown(bestFirst(seats).subList(0, Math.min(5, seats.size()))));
    }
}
