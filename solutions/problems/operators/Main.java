// Inserting Operators by backtracking: fill the gaps from the left, and carry the result along.

import java.util.Scanner;

public class Main {
    static class Extremes {
        int largest, smallest;

        Extremes(int largest, int smallest) {
            this.largest = largest;
            this.smallest = smallest;
        }
    }

    static final int PLUS = 0, MINUS = 1, TIMES = 2, DIVIDE = 3;
    static final int BOUND = 1_000_000_000;

    static int calculate(int value, int operator, int number) {
        if (operator == PLUS) return value + number;
        if (operator == MINUS) return value - number;
        if (operator == TIMES) return value * number;
        // Division rounds towards zero.
        return value / number;
    }

    // The extremes within reach, when the numbers used so far make this value.
    static Extremes place(int[] numbers, int[] stock, int used, int value) {
        if (used == numbers.length) return new Extremes(value, value);
        int largest = -BOUND, smallest = BOUND;
        for (int operator = PLUS; operator <= DIVIDE; operator++) {
            if (stock[operator] > 0) {
                int result = calculate(value, operator, numbers[used]);
                stock[operator]--;
                Extremes found = place(numbers, stock, used + 1, result);
                stock[operator]++;
                largest = Math.max(largest, found.largest);
                smallest = Math.min(smallest, found.smallest);
            }
        }
        return new Extremes(largest, smallest);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        int[] numbers = new int[count], stock = new int[4];
        for (int i = 0; i < count; i++) numbers[i] = in.nextInt();
        for (int i = 0; i < 4; i++) stock[i] = in.nextInt();
        Extremes found = place(numbers, stock, 1, numbers[0]);
        System.out.println(found.largest);
        System.out.println(found.smallest);
    }
}
