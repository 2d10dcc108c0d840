// Medusa by direct simulation: her cone and every shadow are painted by one function.

#include <cstdlib>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int ROAD = 0;
const vector<Cell> SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};         // up, down, left, right
const vector<Cell> SECOND_SIDES = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};  // left, right, up, down

// The steps by road from each cell to the goal, or -1.
Board distances(const Board& town, Cell goal) {
    int size = town.size();
    Board steps(size, vector<int>(size, -1));
    steps[goal.row][goal.column] = 0;
    queue<Cell> cells;
    cells.push(goal);
    while (!cells.empty()) {
        Cell cell = cells.front();
        cells.pop();
        for (Cell side : SIDES) {
            int r = cell.row + side.row, c = cell.column + side.column;
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (town[r][c] == ROAD && steps[r][c] == -1) {
                steps[r][c] = steps[cell.row][cell.column] + 1;
                cells.push({r, c});
            }
        }
    }
    return steps;
}

Cell walk(const Board& steps, Cell medusa) {
    int size = steps.size();
    for (Cell side : SIDES) {
        int r = medusa.row + side.row, c = medusa.column + side.column;
        if (r < 0 || r >= size || c < 0 || c >= size) continue;
        if (steps[r][c] == steps[medusa.row][medusa.column] - 1) return {r, c};
    }
    return medusa;
}

vector<Cell> occupied(const Board& crowd) {
    int size = crowd.size();
    vector<Cell> groups;
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) {
            if (crowd[r][c] > 0) groups.push_back({r, c});
        }
    }
    return groups;
}

// Fill the wedge beyond the tip. At f cells ahead it runs from low * f to high * f aside.
void paint(Board& seen, Cell tip, Cell side, int low, int high, int value) {
    int size = seen.size();
    int ahead = 1, row = tip.row + side.row, column = tip.column + side.column;
    while (0 <= row && row < size && 0 <= column && column < size) {
        for (int aside = low * ahead; aside <= high * ahead; aside++) {
            int r = row + aside * side.column, c = column + aside * side.row;
            if (0 <= r && r < size && 0 <= c && c < size) seen[r][c] = value;
        }
        ahead++;
        row += side.row;
        column += side.column;
    }
}

// 1 on the cells that she would see in this direction.
Board sight(int size, const vector<Cell>& groups, Cell medusa, Cell side) {
    Board seen(size, vector<int>(size, 0));
    paint(seen, medusa, side, -1, 1, 1);
    for (Cell cell : groups) {
        if (!seen[cell.row][cell.column]) continue;
        int aside = (cell.row - medusa.row) * side.column;
        aside += (cell.column - medusa.column) * side.row;
        paint(seen, cell, side, aside < 0 ? -1 : 0, aside > 0 ? 1 : 0, 0);
    }
    return seen;
}

// The cells that she sees, and how many warriors freeze there.
pair<Board, int> look(const Board& crowd, Cell medusa) {
    vector<Cell> groups = occupied(crowd);
    Board best;
    int frozen = -1;
    for (Cell side : SIDES) {
        Board seen = sight(crowd.size(), groups, medusa, side);
        int count = 0;
        for (Cell cell : groups) {
            if (seen[cell.row][cell.column]) count += crowd[cell.row][cell.column];
        }
        if (count > frozen) {
            best = seen;
            frozen = count;
        }
    }
    return {best, frozen};
}

int gap(Cell a, Cell b) {
    return abs(a.row - b.row) + abs(a.column - b.column);
}

// One step, if there is one. A cell that is closer to her is always on the board.
Cell approach(const Board& seen, Cell medusa, Cell cell, const vector<Cell>& order) {
    for (Cell side : order) {
        int r = cell.row + side.row, c = cell.column + side.column;
        if (gap({r, c}, medusa) < gap(cell, medusa) && !seen[r][c]) return {r, c};
    }
    return cell;
}

// Where the warriors end up, and how many steps they take.
pair<Board, int> march(const Board& crowd, const Board& seen, Cell medusa) {
    int size = crowd.size();
    Board after(size, vector<int>(size, 0));
    int moved = 0;
    for (Cell cell : occupied(crowd)) {
        Cell end = cell;
        if (!seen[cell.row][cell.column]) {
            end = approach(seen, medusa, end, SIDES);
            end = approach(seen, medusa, end, SECOND_SIDES);
        }
        after[end.row][end.column] += crowd[cell.row][cell.column];
        moved += crowd[cell.row][cell.column] * gap(cell, end);
    }
    return {after, moved};
}

// Remove the warriors on her cell, and return their number.
int vanish(Board& crowd, Cell medusa) {
    int count = crowd[medusa.row][medusa.column];
    crowd[medusa.row][medusa.column] = 0;
    return count;
}

int main() {
    int size, warrior_count;
    Cell medusa, goal;
    cin >> size >> warrior_count >> medusa.row >> medusa.column >> goal.row >> goal.column;
    Board crowd(size, vector<int>(size, 0)), town(size, vector<int>(size));
    for (int i = 0; i < warrior_count; i++) {
        int row, column;
        cin >> row >> column;
        crowd[row][column]++;
    }
    for (auto& row : town) {
        for (int& value : row) cin >> value;
    }
    Board steps = distances(town, goal);
    bool reachable = steps[medusa.row][medusa.column] != -1;
    while (reachable) {
        medusa = walk(steps, medusa);
        if (gap(medusa, goal) == 0) break;
        vanish(crowd, medusa);
        pair<Board, int> looked = look(crowd, medusa);
        pair<Board, int> marched = march(crowd, looked.first, medusa);
        crowd = marched.first;
        int attackers = vanish(crowd, medusa);
        cout << marched.second << ' ' << looked.second << ' ' << attackers << '\n';
    }
    cout << (reachable ? 0 : -1) << '\n';
}
