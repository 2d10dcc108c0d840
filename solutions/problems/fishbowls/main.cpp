// Fishbowls as a list of columns: lifting a block is moving its bowls onto other columns.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Row = vector<int>;              // the fish in each bowl, from the left
using Columns = vector<vector<int>>;  // from the left, and each column from the floor up

const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void add_fish(Row& bowls) {
    int fewest = *min_element(bowls.begin(), bowls.end());
    for (int& fish : bowls) {
        if (fish == fewest) fish++;
    }
}

Columns roll(const Row& bowls) {
    Columns columns;
    for (int fish : bowls) columns.push_back({fish});
    int width = 1, height = 1;  // of the block to lift; the first is a single bowl
    while (height <= (int)columns.size() - width) {
        Columns block(columns.begin(), columns.begin() + width);
        columns.erase(columns.begin(), columns.begin() + width);
        // Clockwise: the rightmost column lands first, with its bottom bowl on the left.
        for (int x = width - 1; x >= 0; x--) {
            for (int level = 0; level < height; level++) columns[level].push_back(block[x][level]);
        }
        width = height;
        height = columns[0].size();
    }
    return columns;
}

Columns fold(const Row& bowls) {
    Columns columns;
    for (int fish : bowls) columns.push_back({fish});
    for (int time = 0; time < 2; time++) {
        int half = columns.size() / 2;
        Columns block(columns.begin(), columns.begin() + half);
        columns.erase(columns.begin(), columns.begin() + half);
        // A half turn reverses the order of the columns, and each column too.
        for (int x = 0; x < half; x++) {
            auto& column = block[half - 1 - x];
            columns[x].insert(columns[x].end(), column.rbegin(), column.rend());
        }
    }
    return columns;
}

// Each pair is met from both sides, and only the fuller bowl gives.
Columns share(const Columns& columns) {
    Columns after = columns;
    int count = columns.size();
    for (int x = 0; x < count; x++) {
        for (int y = 0; y < (int)columns[x].size(); y++) {
            for (auto& side : SIDES) {
                int nx = x + side[0], ny = y + side[1];
                if (nx < 0 || nx >= count || ny < 0 || ny >= (int)columns[nx].size()) continue;
                int moved = (columns[x][y] - columns[nx][ny]) / 5;
                if (moved > 0) {
                    after[x][y] -= moved;
                    after[nx][ny] += moved;
                }
            }
        }
    }
    return after;
}

Row lay_out(const Columns& columns) {
    Row bowls;
    for (auto& column : columns) bowls.insert(bowls.end(), column.begin(), column.end());
    return bowls;
}

int main() {
    int count, allowed;
    cin >> count >> allowed;
    Row bowls(count);
    for (int& fish : bowls) cin >> fish;
    int rounds = 0;
    while (*max_element(bowls.begin(), bowls.end()) - *min_element(bowls.begin(), bowls.end()) >
           allowed) {
        add_fish(bowls);
        bowls = lay_out(share(roll(bowls)));
        bowls = lay_out(share(fold(bowls)));
        rounds++;
    }
    cout << rounds << '\n';
}
