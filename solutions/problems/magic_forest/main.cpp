// Magic Forest by direct simulation, on a board with three extra rows on top.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

const int EMPTY = 0;
// rows above the forest, so the statement's row 1 has this index
const int ROOM = 3;
// up, right, down, left: clockwise, as in the input
const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const int PLUS[5][2] = {{0, 0}, {-1, 0}, {0, 1}, {1, 0}, {0, -1}};

struct Golem {
    int row = 1, column, way_out;
};

// Whether a golem can have its centre here.
bool fits(const Board& forest, int row, int column) {
    int rows = forest.size(), columns = forest[0].size();
    for (auto& part : PLUS) {
        int r = row + part[0], c = column + part[1];
        if (r >= rows || c < 0 || c >= columns || forest[r][c] != EMPTY) return false;
    }
    return true;
}

void fall(const Board& forest, Golem& golem) {
    while (true) {
        int row = golem.row, column = golem.column, shift;
        if (fits(forest, row + 1, column)) {
            shift = 0;
        } else if (fits(forest, row, column - 1) && fits(forest, row + 1, column - 1)) {
            shift = -1;
        } else if (fits(forest, row, column + 1) && fits(forest, row + 1, column + 1)) {
            shift = 1;
        } else {
            return;
        }
        golem.row = row + 1;
        golem.column = column + shift;
        golem.way_out = (golem.way_out + shift + 4) % 4;
    }
}

// Write the golem on the board; or, if its top arm sticks out, empty the board.
bool land(Board& forest, const Golem& golem, int number) {
    if (golem.row - 1 < ROOM) {
        for (auto& row : forest) fill(row.begin(), row.end(), EMPTY);
        return false;
    }
    for (auto& part : PLUS) forest[golem.row + part[0]][golem.column + part[1]] = number;
    return true;
}

// The rider's score. The search goes from golem to golem, not from cell to cell.
int ride(const Board& forest, const vector<Golem>& golems, int start) {
    int rows = forest.size(), columns = forest[0].size(), lowest = 0;
    vector<bool> seen(golems.size(), false);
    seen[start] = true;
    queue<int> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        const Golem& golem = golems[waiting.front()];
        waiting.pop();
        lowest = max(lowest, golem.row + 1);
        int exit_row = golem.row + SIDES[golem.way_out][0];
        int exit_column = golem.column + SIDES[golem.way_out][1];
        for (auto& side : SIDES) {
            int r = exit_row + side[0], c = exit_column + side[1];
            if (r >= rows || c < 0 || c >= columns) continue;
            int other = forest[r][c];
            if (other != EMPTY && !seen[other]) {
                seen[other] = true;
                waiting.push(other);
            }
        }
    }
    return lowest - ROOM + 1;
}

int main() {
    int rows, columns, count;
    cin >> rows >> columns >> count;
    Board forest(ROOM + rows, vector<int>(columns, EMPTY));
    vector<Golem> golems(count + 1);
    int total = 0;
    for (int number = 1; number <= count; number++) {
        Golem& golem = golems[number];
        cin >> golem.column >> golem.way_out;
        golem.column--;
        fall(forest, golem);
        if (land(forest, golem, number)) total += ride(forest, golems, number);
    }
    cout << total << '\n';
}
