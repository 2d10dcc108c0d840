// Gift Factory 2: linked lists in arrays, which only `take` and `put` ever change.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main {
    // gifts that are off the belts: (first, last, how many)
    static class Run {
        int first, last, size;

        Run(int first, int last, int size) {
            this.first = first;
            this.last = last;
            this.size = size;
        }
    }

    static final int NONE = -1;  // no gift; it is also what the two questions want for one

    static class Factory {
        // By gift: its neighbours.
        int[] prev, next;
        // By belt: its two ends and its length.
        int[] front, back, count;

        Factory(int belts, int gifts) {
            prev = new int[gifts + 1];
            next = new int[gifts + 1];
            front = new int[belts + 1];
            back = new int[belts + 1];
            count = new int[belts + 1];
            for (int[] links : new int[][] {prev, next, front, back}) Arrays.fill(links, NONE);
        }
    }

    // Places count from 1. The last needs no walk, and that keeps command 200 quick.
    static int giftAt(Factory factory, int belt, int place) {
        if (place == factory.count[belt]) return factory.back[belt];
        int gift = factory.front[belt];
        for (int i = 1; i < place; i++) gift = factory.next[gift];
        return gift;
    }

    static Run take(Factory factory, int belt, int size) {
        if (size == 0) return new Run(NONE, NONE, 0);
        int first = factory.front[belt], last = giftAt(factory, belt, size);
        int rest = factory.next[last];
        if (rest == NONE) {
            factory.back[belt] = NONE;
        } else {
            factory.prev[rest] = NONE;
        }
        factory.front[belt] = rest;
        factory.count[belt] -= size;
        return new Run(first, last, size);
    }

    static void put(Factory factory, int belt, Run run) {
        if (run.size == 0) return;
        int rest = factory.front[belt];
        factory.next[run.last] = rest;
        if (rest == NONE) {
            factory.back[belt] = run.last;
        } else {
            factory.prev[rest] = run.last;
        }
        factory.front[belt] = run.first;
        factory.count[belt] += run.size;
    }

    static Factory build(StreamTokenizer in) throws IOException {
        int belts = next(in), gifts = next(in);
        Factory factory = new Factory(belts, gifts);
        int[] homes = new int[gifts];
        for (int i = 0; i < gifts; i++) homes[i] = next(in);
        // Each goes to the front, so the largest must go first.
        for (int gift = gifts; gift > 0; gift--) {
            put(factory, homes[gift - 1], new Run(gift, gift, 1));
        }
        return factory;
    }

    static int moveAll(Factory factory, int a, int b) {
        put(factory, b, take(factory, a, factory.count[a]));
        return factory.count[b];
    }

    // Take both before putting either.
    static int swapFronts(Factory factory, int a, int b) {
        Run fromA = take(factory, a, Math.min(1, factory.count[a]));
        Run fromB = take(factory, b, Math.min(1, factory.count[b]));
        put(factory, a, fromB);
        put(factory, b, fromA);
        return factory.count[b];
    }

    static int moveHalf(Factory factory, int a, int b) {
        put(factory, b, take(factory, a, factory.count[a] / 2));
        return factory.count[b];
    }

    static int askGift(Factory factory, int gift) {
        return factory.prev[gift] + 2 * factory.next[gift];
    }

    static int askBelt(Factory factory, int belt) {
        return factory.front[belt] + 2 * factory.back[belt] + 3 * factory.count[belt];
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
        Factory factory = build(in);
        StringBuilder answers = new StringBuilder();
        for (int i = 1; i < commandCount; i++) {
            int code = next(in);
            if (code == 200) {
                answers.append(moveAll(factory, next(in), next(in)));
            } else if (code == 300) {
                answers.append(swapFronts(factory, next(in), next(in)));
            } else if (code == 400) {
                answers.append(moveHalf(factory, next(in), next(in)));
            } else if (code == 500) {
                answers.append(askGift(factory, next(in)));
            } else {
                answers.append(askBelt(factory, next(in)));
            }
            answers.append('\n');
        }
        System.out.print(answers);
    }
}
