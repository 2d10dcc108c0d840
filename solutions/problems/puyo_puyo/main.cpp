// Puyo Puyo on the grid as it is given, with a recursive flood fill.

#include <iostream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

using Field = vector<string>;
using Seen = vector<vector<bool>>;

struct Cell {
    int row, column;
};

const int ROWS = 12, COLUMNS = 6;
const char EMPTY = '.';
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

// Add this cell to the group, and every unseen cell of its colour that it leads to.
void flood(const Field& field, Seen& seen, int row, int column, vector<Cell>& group) {
    seen[row][column] = true;
    group.push_back({row, column});
    for (int side = 0; side < 4; side++) {
        int r = row + DR[side], c = column + DC[side];
        bool inside = 0 <= r && r < ROWS && 0 <= c && c < COLUMNS;
        if (inside && !seen[r][c] && field[r][c] == field[row][column]) {
            flood(field, seen, r, c, group);
        }
    }
}

// Erase every group of four or more, and tell whether there was one.
bool pop_groups(Field& field) {
    Seen seen(ROWS, vector<bool>(COLUMNS, false));
    bool popped = false;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (field[row][column] == EMPTY || seen[row][column]) continue;
            vector<Cell> group;
            flood(field, seen, row, column, group);
            if (group.size() >= 4) {
                popped = true;
                for (Cell cell : group) field[cell.row][cell.column] = EMPTY;
            }
        }
    }
    return popped;
}

void fall(Field& field) {
    for (int column = 0; column < COLUMNS; column++) {
        stack<char> pieces;
        for (const string& line : field) {
            if (line[column] != EMPTY) pieces.push(line[column]);
        }
        // The last piece collected is the lowest, so it is the first to go back.
        for (int row = ROWS - 1; row >= 0; row--) {
            field[row][column] = pieces.empty() ? EMPTY : pieces.top();
            if (!pieces.empty()) pieces.pop();
        }
    }
}

int chain_length(Field& field) {
    int rounds = 0;
    while (pop_groups(field)) {
        fall(field);
        rounds++;
    }
    return rounds;
}

int main() {
    Field field(ROWS);
    for (string& line : field) cin >> line;
    cout << chain_length(field) << '\n';
}
