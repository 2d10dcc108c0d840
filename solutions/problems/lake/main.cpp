// Lake Ripples by direct simulation: one function for each phase of a turn.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;  // the wave or the mud of each cell

struct Cell {
    int row, column;
};

struct Stone {
    int row, column, weight;  // the row and column where it lands, and its weight
};

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const int TURN_LIMIT = 50;

vector<Cell> neighbours(int rows, int columns, int row, int column) {
    vector<Cell> cells;
    for (auto& side : SIDES) {
        int r = row + side[0], c = column + side[1];
        if (0 <= r && r < rows && 0 <= c && c < columns) cells.push_back({r, c});
    }
    return cells;
}

Board ripple(int rows, int columns, const vector<Stone>& stones) {
    Board waves(rows, vector<int>(columns, 0));
    for (Stone stone : stones) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int wave = 3 * stone.weight - 5 * (abs(r - stone.row) + abs(c - stone.column));
                if (wave > 0) waves[r][c] += wave;
            }
        }
    }
    return waves;
}

int score(const Board& waves, const Board& mud) {
    int rows = mud.size(), columns = mud[0].size(), total = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (waves[r][c] > mud[r][c]) total += waves[r][c] - mud[r][c];
        }
    }
    return total;
}

// Read the old board and write a new one, so that all cells settle at once.
Board settle(const Board& mud) {
    int rows = mud.size(), columns = mud[0].size();
    Board after = mud;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (mud[row][column] == 0) continue;
            int muddy = 0;
            for (Cell other : neighbours(rows, columns, row, column)) {
                if (mud[other.row][other.column] > 0) muddy++;
            }
            // A cell on the border never counts four.
            int loss = muddy == 4 ? 1 : 2;
            after[row][column] = max(mud[row][column] - loss, 0);
        }
    }
    return after;
}

void drift(Board& mud) {
    for (auto& line : mud) {
        line.erase(line.begin());
        line.push_back(0);
    }
}

// The list is also the queue of the search.
vector<Cell> find_patch(const Board& waves, vector<vector<bool>>& seen, int row, int column) {
    vector<Cell> patch = {{row, column}};
    seen[row][column] = true;
    for (size_t head = 0; head < patch.size(); head++) {
        Cell cell = patch[head];
        for (Cell other : neighbours(waves.size(), waves[0].size(), cell.row, cell.column)) {
            if (waves[other.row][other.column] > 0 && !seen[other.row][other.column]) {
                seen[other.row][other.column] = true;
                patch.push_back(other);
            }
        }
    }
    return patch;
}

void deposit(const Board& waves, Board& mud) {
    int rows = mud.size(), columns = mud[0].size();
    vector<vector<bool>> seen(rows, vector<bool>(columns, false));
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (waves[row][column] == 0 || seen[row][column]) continue;
            vector<Cell> patch = find_patch(waves, seen, row, column);
            int total = 0, size = patch.size();
            for (Cell cell : patch) total += waves[cell.row][cell.column];
            for (Cell cell : patch) mud[cell.row][cell.column] += total / size;
        }
    }
}

int main() {
    int rows, columns, catapults;
    cin >> rows >> columns >> catapults;
    // The stones that land in each turn.
    vector<vector<Stone>> landings(TURN_LIMIT + 1);
    int last_turn = 0;
    for (int i = 0; i < catapults; i++) {
        int column, start, interval, weight, reach, count;
        cin >> column >> start >> interval >> weight >> reach >> count;
        for (int earlier = 0; earlier < count; earlier++) {
            int turn = start + earlier * interval + reach - 1;
            // A stone that lands too late still keeps the game going to the limit.
            last_turn = max(last_turn, min(turn, TURN_LIMIT));
            if (turn <= TURN_LIMIT) landings[turn].push_back({rows - reach, column, weight});
        }
    }
    Board mud(rows, vector<int>(columns, 0));
    for (int turn = 1; turn <= last_turn; turn++) {
        Board waves = ripple(rows, columns, landings[turn]);
        cout << score(waves, mud) << (turn < last_turn ? ' ' : '\n');
        mud = settle(mud);
        drift(mud);
        deposit(waves, mud);
    }
}
