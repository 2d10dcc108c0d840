// Conveyor Robots: two lists by position, one for the plates and one for the robots on top.

import java.util.Scanner;

public class Main {
    static void turn(int[] plates, boolean[] robots) {
        int last = plates[plates.length - 1];
        System.arraycopy(plates, 0, plates, 1, plates.length - 1);
        plates[0] = last;
        System.arraycopy(robots, 0, robots, 1, robots.length - 1);
        robots[0] = false;
        robots[robots.length - 1] = false; // carried to position N
    }

    static void walk(int[] plates, boolean[] robots) {
        int length = robots.length;
        for (int here = length - 2; here >= 0; here--) { // the earliest robot is the furthest on
            if (robots[here] && !robots[here + 1] && plates[here + 1] > 0) {
                robots[here] = false;
                robots[here + 1] = true;
                plates[here + 1]--;
            }
        }
        robots[length - 1] = false; // walked to position N
    }

    static void load(int[] plates, boolean[] robots) {
        if (plates[0] > 0) {
            robots[0] = true;
            plates[0]--;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int length = in.nextInt(), limit = in.nextInt();
        int[] plates = new int[2 * length];
        for (int i = 0; i < plates.length; i++) plates[i] = in.nextInt();
        boolean[] robots = new boolean[length];
        int step = 0, worn = 0;
        while (worn < limit) {
            step++;
            turn(plates, robots);
            walk(plates, robots);
            load(plates, robots);
            worn = 0;
            for (int durability : plates) {
                if (durability == 0) worn++;
            }
        }
        System.out.println(step);
    }
}
