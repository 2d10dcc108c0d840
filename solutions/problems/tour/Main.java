// Tour Packages: Dijkstra's algorithm for each start, and a heap with lazy deletion.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

public class Main {
    static class Road {
        int neighbour, length;

        Road(int neighbour, int length) {
            this.neighbour = neighbour;
            this.length = length;
        }
    }

    static class Package {
        int revenue, city;

        Package(int revenue, int city) {
            this.revenue = revenue;
            this.city = city;
        }
    }

    static class Offer implements Comparable<Offer> {
        int profit, id;

        Offer(int profit, int id) {
            this.profit = profit;
            this.id = id;
        }

        // The best is the smallest.
        public int compareTo(Offer other) {
            if (profit != other.profit) return Integer.compare(other.profit, profit);
            return Integer.compare(id, other.id);
        }
    }

    // more than any revenue, so such a trip is simply a loss
    static final int UNREACHABLE = 1_000_000_000;

    static class Agency {
        List<List<Road>> roads;  // for each city: (neighbour, length)
        int[] distance;
        // by id: all that exist, even at a loss
        Map<Integer, Package> packages = new HashMap<>();
        // a heap: those with no loss, and some that are gone
        PriorityQueue<Offer> offers = new PriorityQueue<>();

        Agency(List<List<Road>> roads, int[] distance) {
            this.roads = roads;
            this.distance = distance;
        }
    }

    static int[] distancesFrom(List<List<Road>> roads, int start) {
        int[] distance = new int[roads.size()];
        Arrays.fill(distance, UNREACHABLE);
        distance[start] = 0;
        PriorityQueue<int[]> waiting = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        waiting.add(new int[] {0, start});
        while (!waiting.isEmpty()) {
            int[] nearest = waiting.poll();
            int soFar = nearest[0], city = nearest[1];
            if (soFar > distance[city]) {
                continue;  // a shorter route was found after this one was pushed
            }
            for (Road road : roads.get(city)) {
                if (soFar + road.length < distance[road.neighbour]) {
                    distance[road.neighbour] = soFar + road.length;
                    waiting.add(new int[] {soFar + road.length, road.neighbour});
                }
            }
        }
        return distance;
    }

    static Agency build(StreamTokenizer in) throws IOException {
        int cityCount = next(in), roadCount = next(in);
        List<List<Road>> roads = new ArrayList<>();
        for (int city = 0; city < cityCount; city++) roads.add(new ArrayList<>());
        for (int i = 0; i < roadCount; i++) {
            int u = next(in), v = next(in), length = next(in);
            roads.get(u).add(new Road(v, length));
            roads.get(v).add(new Road(u, length));
        }
        return new Agency(roads, distancesFrom(roads, 0));
    }

    static void offer(Agency agency, int packageId) {
        Package tour = agency.packages.get(packageId);
        int profit = tour.revenue - agency.distance[tour.city];
        if (profit >= 0) agency.offers.add(new Offer(profit, packageId));
    }

    static void add(Agency agency, int packageId, int revenue, int city) {
        agency.packages.put(packageId, new Package(revenue, city));
        offer(agency, packageId);
    }

    // Its offer stays in the heap, and is thrown away when it comes to the top.
    static void cancel(Agency agency, int packageId) {
        agency.packages.remove(packageId);
    }

    static int sell(Agency agency) {
        while (!agency.offers.isEmpty()) {
            int packageId = agency.offers.poll().id;
            if (agency.packages.containsKey(packageId)) {
                agency.packages.remove(packageId);
                return packageId;
            }
        }
        return -1;
    }

    // Any profit may have changed, so the heap is made anew.
    static void moveStart(Agency agency, int start) {
        agency.distance = distancesFrom(agency.roads, start);
        agency.offers.clear();
        for (int packageId : agency.packages.keySet()) offer(agency, packageId);
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StreamTokenizer in = new StreamTokenizer(reader);
        int commandCount = next(in);
        next(in);  // the first command is always 100
        Agency agency = build(in);
        StringBuilder sold = new StringBuilder();
        for (int i = 1; i < commandCount; i++) {
            int code = next(in);
            if (code == 200) {
                add(agency, next(in), next(in), next(in));
            } else if (code == 300) {
                cancel(agency, next(in));
            } else if (code == 400) {
                sold.append(sell(agency)).append('\n');
            } else {
                moveStart(agency, next(in));
            }
        }
        System.out.print(sold);
    }
}
