// Districts 2: try every boundary, and ask each cell which district it is in.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

int district_of(int r, int c, int x, int y, int d1, int d2) {
    // r + c is constant along two of the edges, and r - c along the other two.
    if (x + y <= r + c && r + c <= x + y + 2 * d2 && x - y <= r - c && r - c <= x - y + 2 * d1) {
        return 5;
    }
    // The last tests keep districts 1 and 2 from reaching across a thin district 5.
    if (r < x + d1 && c <= y && r + c < x + y) return 1;
    if (r <= x + d2 && c > y && r - c < x - y) return 2;
    if (r >= x + d1 && c < y - d1 + d2) return 3;
    return 4;
}

int difference(const Board& people, int x, int y, int d1, int d2) {
    int size = people.size();
    int totals[5] = {};
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) totals[district_of(r, c, x, y, d1, d2) - 1] += people[r][c];
    }
    return *max_element(totals, totals + 5) - *min_element(totals, totals + 5);
}

int smallest_difference(const Board& people) {
    int size = people.size();
    int best = 1000000000;
    for (int x = 0; x < size; x++) {
        for (int y = 0; y < size; y++) {
            for (int d1 = 1; d1 < size; d1++) {
                for (int d2 = 1; d2 < size; d2++) {
                    // The left, right and bottom corners must be on the board.
                    if (y - d1 >= 0 && y + d2 < size && x + d1 + d2 < size) {
                        best = min(best, difference(people, x, y, d1, d2));
                    }
                }
            }
        }
    }
    return best;
}

int main() {
    int size;
    cin >> size;
    Board people(size, vector<int>(size));
    for (auto& line : people) {
        for (int& count : line) cin >> count;
    }
    cout << smallest_difference(people) << '\n';
}
