// Turning Discs on a table: a row is a disc, and its two ends are neighbours.

#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Discs = vector<vector<int>>;  // 0 where a number has been erased

void turn(Discs& discs, int x, int direction, int places) {
    int count = discs.size(), size = discs[0].size();
    int shift = direction == 0 ? places : size - places;
    // Disc x is row x - 1.
    for (int row = x - 1; row < count; row += x) {
        vector<int> before = discs[row];
        for (int column = 0; column < size; column++) {
            discs[row][(column + shift) % size] = before[column];
        }
    }
}

// Find all the equal pairs first, and only then erase. Says whether there were any.
bool erase_equal(Discs& discs) {
    int count = discs.size(), size = discs[0].size();
    vector<pair<int, int>> doomed;
    for (int row = 0; row < count; row++) {
        for (int column = 0; column < size; column++) {
            int number = discs[row][column];
            if (number == 0) continue;
            int right = (column + 1) % size;
            if (discs[row][right] == number) {
                doomed.push_back({row, column});
                doomed.push_back({row, right});
            }
            if (row + 1 < count && discs[row + 1][column] == number) {
                doomed.push_back({row, column});
                doomed.push_back({row + 1, column});
            }
        }
    }
    for (auto cell : doomed) discs[cell.first][cell.second] = 0;
    return !doomed.empty();
}

void level(Discs& discs) {
    int total = 0, remaining = 0;
    for (auto& disc : discs) {
        for (int number : disc) {
            if (number > 0) {
                total += number;
                remaining++;
            }
        }
    }
    for (auto& disc : discs) {
        for (int& number : disc) {
            if (number == 0) continue;
            // Compare with total / remaining, without dividing.
            if (number * remaining > total) number--;
            else if (number * remaining < total) number++;
        }
    }
}

int main() {
    int count, size, rounds;
    cin >> count >> size >> rounds;
    Discs discs(count, vector<int>(size));
    for (auto& disc : discs) {
        for (int& number : disc) cin >> number;
    }
    for (int i = 0; i < rounds; i++) {
        int x, direction, places;
        cin >> x >> direction >> places;
        turn(discs, x, direction, places);
        if (!erase_equal(discs)) level(discs);
    }
    int total = 0;
    for (auto& disc : discs) {
        for (int number : disc) total += number;
    }
    cout << total << '\n';
}
