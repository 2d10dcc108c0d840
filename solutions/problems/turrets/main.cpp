// Turrets by direct simulation: one function for each phase of a turn.

#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Cell = pair<int, int>;

// right, down, left, up: the order of preference
const int SIDES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

// The unbroken turrets, from the weakest to the strongest.
vector<Cell> ranking(const Board& power, const Board& last_shot) {
    int rows = power.size(), columns = power[0].size();
    vector<tuple<int, int, int, int, Cell>> keys;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (power[r][c] > 0) {
                keys.emplace_back(power[r][c], -last_shot[r][c], -(r + c), -c, Cell(r, c));
            }
        }
    }
    sort(keys.begin(), keys.end());
    vector<Cell> order;
    for (auto& key : keys) order.push_back(get<4>(key));
    return order;
}

int arm(Board& power, Board& last_shot, Cell shooter, int turn) {
    int r = shooter.first, c = shooter.second;
    power[r][c] += power.size() + power[0].size();
    last_shot[r][c] = turn;
    return power[r][c];
}

// For each cell that a laser can reach, the cell before it on the preferred path.
map<Cell, Cell> search_from(const Board& power, Cell shooter) {
    int rows = power.size(), columns = power[0].size();
    map<Cell, Cell> before;
    before[shooter] = shooter;
    queue<Cell> waiting;
    waiting.push(shooter);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (auto& side : SIDES) {
            // Add the size first, since % keeps the sign of -1.
            int r = (cell.first + side[0] + rows) % rows;
            int c = (cell.second + side[1] + columns) % columns;
            if (power[r][c] > 0 && !before.count({r, c})) {
                before[{r, c}] = cell;
                waiting.push({r, c});
            }
        }
    }
    return before;
}

vector<Cell> laser(const map<Cell, Cell>& before, Cell shooter, Cell target) {
    vector<Cell> grazed;
    Cell cell = before.at(target);
    while (cell != shooter) {
        grazed.push_back(cell);
        cell = before.at(cell);
    }
    return grazed;
}

vector<Cell> shell(const Board& power, Cell shooter, Cell target) {
    int rows = power.size(), columns = power[0].size();
    vector<Cell> grazed;
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            int r = (target.first + down + rows) % rows;
            int c = (target.second + right + columns) % columns;
            Cell cell(r, c);
            if (power[r][c] > 0 && cell != shooter && cell != target) grazed.push_back(cell);
        }
    }
    return grazed;
}

// The turrets that are grazed. Nothing is damaged yet.
vector<Cell> aim(const Board& power, Cell shooter, Cell target) {
    map<Cell, Cell> before = search_from(power, shooter);
    if (before.count(target)) return laser(before, shooter, target);
    return shell(power, shooter, target);
}

void fire(Board& power, int strength, Cell target, const vector<Cell>& grazed) {
    power[target.first][target.second] -= strength;
    for (Cell cell : grazed) power[cell.first][cell.second] -= strength / 2;
}

void repair(Board& power, Cell shooter, Cell target, const vector<Cell>& grazed) {
    int rows = power.size(), columns = power[0].size();
    set<Cell> involved = {shooter, target};
    involved.insert(grazed.begin(), grazed.end());
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (power[r][c] > 0 && !involved.count({r, c})) power[r][c]++;
        }
    }
}

int main() {
    int rows, columns, turns;
    cin >> rows >> columns >> turns;
    Board power(rows, vector<int>(columns));
    for (auto& line : power) {
        for (int& value : line) cin >> value;
    }
    Board last_shot(rows, vector<int>(columns, 0));
    // Turns count from 1, because a last shot of 0 means never.
    for (int turn = 1; turn <= turns; turn++) {
        vector<Cell> order = ranking(power, last_shot);
        if (order.size() == 1) break;
        Cell shooter = order.front(), target = order.back();
        int strength = arm(power, last_shot, shooter, turn);
        vector<Cell> grazed = aim(power, shooter, target);
        fire(power, strength, target, grazed);
        repair(power, shooter, target, grazed);
    }
    int largest = 0;
    for (auto& line : power) {
        for (int value : line) largest = max(largest, value);
    }
    cout << largest << '\n';
}
