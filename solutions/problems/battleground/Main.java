// Battleground by direct simulation: one function for each phase of a player's turn.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    // up, right, down, left: clockwise
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static class Player {
        int row, column, heading, skill;
        int gun = 0;  // no gun adds nothing in a fight
        int score = 0;

        Player(int row, int column, int heading, int skill) {
            this.row = row;
            this.column = column;
            this.heading = heading;
            this.skill = skill;
        }
    }

    static class Pile {
        List<Integer> powers = new ArrayList<>();
    }

    static class Field {
        int size;
        Pile[][] guns;
        Player[][] occupant;

        Field(int size) {
            this.size = size;
            guns = new Pile[size][size];
            occupant = new Player[size][size];
            for (Pile[] line : guns) {
                for (int column = 0; column < size; column++) line[column] = new Pile();
            }
        }
    }

    static int[] ahead(Player player) {
        int[] step = STEPS[player.heading];
        return new int[] {player.row + step[0], player.column + step[1]};
    }

    static boolean inside(Field field, int[] cell) {
        return 0 <= cell[0] && cell[0] < field.size && 0 <= cell[1] && cell[1] < field.size;
    }

    static void drop(Field field, Player player) {
        if (player.gun > 0) field.guns[player.row][player.column].powers.add(player.gun);
        player.gun = 0;
    }

    // With its own gun on the pile, the player simply takes the best.
    static void rearm(Field field, Player player) {
        drop(field, player);
        List<Integer> pile = field.guns[player.row][player.column].powers;
        if (!pile.isEmpty()) {
            player.gun = Collections.max(pile);
            pile.remove(Integer.valueOf(player.gun));
        }
    }

    static void claim(Field field, Player player) {
        field.occupant[player.row][player.column] = player;
        rearm(field, player);
    }

    // The player is in no cell of `occupant` until it claims one.
    static void move(Field field, Player player) {
        field.occupant[player.row][player.column] = null;
        if (!inside(field, ahead(player))) player.heading = (player.heading + 2) % 4;
        int[] cell = ahead(player);
        player.row = cell[0];
        player.column = cell[1];
    }

    // Returns the winner and the loser.
    static Player[] fight(Player player, Player rival) {
        int lead = (player.skill + player.gun) - (rival.skill + rival.gun);
        if (lead > 0 || (lead == 0 && player.skill > rival.skill)) {
            player.score += lead;
            return new Player[] {player, rival};
        }
        rival.score -= lead;
        return new Player[] {rival, player};
    }

    static void retreat(Field field, Player loser) {
        drop(field, loser);
        for (int tries = 0; tries < 4; tries++) {
            int[] cell = ahead(loser);
            if (inside(field, cell) && field.occupant[cell[0]][cell[1]] == null) {
                loser.row = cell[0];
                loser.column = cell[1];
                break;
            }
            loser.heading = (loser.heading + 1) % 4;
        }
        claim(field, loser);
    }

    static void takeTurn(Field field, Player player) {
        move(field, player);
        Player rival = field.occupant[player.row][player.column];
        if (rival == null) {
            claim(field, player);
        } else {
            Player[] result = fight(player, rival);
            Player winner = result[0], loser = result[1];
            retreat(field, loser);
            claim(field, winner);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), playerCount = in.nextInt(), rounds = in.nextInt();
        Field field = new Field(size);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int power = in.nextInt();
                if (power > 0) field.guns[row][column].powers.add(power);
            }
        }
        List<Player> players = new ArrayList<>();
        for (int i = 0; i < playerCount; i++) {
            int row = in.nextInt() - 1, column = in.nextInt() - 1;
            Player player = new Player(row, column, in.nextInt(), in.nextInt());
            field.occupant[row][column] = player;
            players.add(player);
        }
        for (int round = 0; round < rounds; round++) {
            for (Player player : players) takeTurn(field, player);
        }
        StringJoiner scores = new StringJoiner(" ");
        for (Player player : players) scores.add(String.valueOf(player.score));
        System.out.println(scores);
    }
}
