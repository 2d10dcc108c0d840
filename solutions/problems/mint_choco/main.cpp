// Mint Choco Milk by direct simulation: one function for each phase of a day.

#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Flags = vector<vector<bool>>;

struct Cell {
    int row, column;
};

const int MINT = 1, CHOCO = 2, MILK = 4;  // a taste has one bit for each flavour
const int REPORTED[7] = {
    MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT
};
// up, down, left, right: by faith mod 4
const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

vector<Cell> group_of(const Board& taste, Flags& seen, int row, int column) {
    int size = taste.size();
    seen[row][column] = true;
    vector<Cell> group = {{row, column}};
    for (int i = 0; i < (int)group.size(); i++) {  // the list is its own queue
        int r = group[i].row, c = group[i].column;
        for (auto& side : SIDES) {
            int nr = r + side[0], nc = c + side[1];
            bool inside = 0 <= nr && nr < size && 0 <= nc && nc < size;
            if (inside && !seen[nr][nc] && taste[nr][nc] == taste[r][c]) {
                seen[nr][nc] = true;
                group.push_back({nr, nc});
            }
        }
    }
    return group;
}

vector<Cell> elect(const Board& taste, Board& faith) {
    int size = taste.size();
    Flags seen(size, vector<bool>(size, false));
    auto key = [&](Cell it) { return make_tuple(-faith[it.row][it.column], it.row, it.column); };
    vector<Cell> leaders;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (seen[row][column]) continue;
            vector<Cell> group = group_of(taste, seen, row, column);
            Cell leader = group[0];
            for (Cell cell : group) {
                if (key(cell) < key(leader)) leader = cell;
            }
            faith[leader.row][leader.column] += group.size();
            leaders.push_back(leader);
        }
    }
    return leaders;
}

vector<Cell> order(const Board& taste, const Board& faith, vector<Cell> leaders) {
    auto key = [&](Cell it) {
        int r = it.row, c = it.column;
        return make_tuple(bitset<3>(taste[r][c]).count(), -faith[r][c], r, c);
    };
    sort(leaders.begin(), leaders.end(), [&](Cell a, Cell b) { return key(a) < key(b); });
    return leaders;
}

void act(Board& taste, Board& faith, Flags& hit, int row, int column) {
    int size = taste.size();
    // Read both from the faith before it drops to 1.
    int power = faith[row][column] - 1;
    auto& side = SIDES[faith[row][column] % 4];
    faith[row][column] = 1;
    int r = row + side[0], c = column + side[1];
    while (0 <= r && r < size && 0 <= c && c < size && power > 0) {
        if (taste[r][c] != taste[row][column]) {
            hit[r][c] = true;
            if (power > faith[r][c]) {
                taste[r][c] = taste[row][column];
                power -= faith[r][c] + 1;
                faith[r][c] += 1;
            } else {
                taste[r][c] |= taste[row][column];
                faith[r][c] += power;
                power = 0;
            }
        }
        r += side[0];
        c += side[1];
    }
}

void spread(Board& taste, Board& faith, const vector<Cell>& leaders) {
    int size = taste.size();
    Flags hit(size, vector<bool>(size, false));
    for (Cell leader : leaders) {
        if (!hit[leader.row][leader.column]) act(taste, faith, hit, leader.row, leader.column);
    }
}

string report(const Board& taste, const Board& faith) {
    int size = taste.size();
    int totals[8] = {};
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) totals[taste[r][c]] += faith[r][c];
    }
    string line;
    for (int bits : REPORTED) line += (line.empty() ? "" : " ") + to_string(totals[bits]);
    return line;
}

int main() {
    int size, days;
    cin >> size >> days;
    Board taste(size, vector<int>(size)), faith(size, vector<int>(size));
    for (auto& line : taste) {
        for (int& value : line) {
            char letter;
            cin >> letter;
            value = letter == 'T' ? MINT : letter == 'C' ? CHOCO : MILK;
        }
    }
    for (auto& line : faith) {
        for (int& value : line) cin >> value;
    }
    for (int day = 0; day < days; day++) {
        vector<Cell> leaders = elect(taste, faith);
        leaders = order(taste, faith, leaders);
        spread(taste, faith, leaders);
        cout << report(taste, faith) << '\n';
    }
}
