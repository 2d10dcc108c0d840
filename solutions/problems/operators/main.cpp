// Inserting Operators by backtracking: fill the gaps from the left, and carry the result along.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Stock = vector<int>;  // how many of each operator are left

struct Extremes {
    int largest, smallest;
};

const int PLUS = 0, MINUS = 1, TIMES = 2, DIVIDE = 3;
const int BOUND = 1000000000;

int calculate(int value, int op, int number) {
    if (op == PLUS) return value + number;
    if (op == MINUS) return value - number;
    if (op == TIMES) return value * number;
    // Division rounds towards zero.
    return value / number;
}

// The extremes within reach, when the numbers used so far make this value.
Extremes place(const vector<int>& numbers, Stock& stock, size_t used, int value) {
    if (used == numbers.size()) return {value, value};
    int largest = -BOUND, smallest = BOUND;
    for (int op : {PLUS, MINUS, TIMES, DIVIDE}) {
        if (stock[op] > 0) {
            int result = calculate(value, op, numbers[used]);
            stock[op]--;
            Extremes found = place(numbers, stock, used + 1, result);
            stock[op]++;
            largest = max(largest, found.largest);
            smallest = min(smallest, found.smallest);
        }
    }
    return {largest, smallest};
}

int main() {
    int count;
    cin >> count;
    vector<int> numbers(count);
    for (int& number : numbers) cin >> number;
    Stock stock(4);
    for (int& left : stock) cin >> left;
    Extremes found = place(numbers, stock, 1, numbers[0]);
    cout << found.largest << '\n' << found.smallest << '\n';
}
