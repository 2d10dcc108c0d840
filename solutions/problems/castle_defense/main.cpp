// Castle Defense by direct simulation: for every placement, play the game on the board.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const Cell NOBODY = {-1, -1};

// Scan a growing half diamond from left to right; the first enemy met is the target.
Cell aim(const Board& board, int reach, int archer_row, int archer_column) {
    int columns = board[0].size();
    for (int distance = 1; distance <= reach; distance++) {
        for (int sideways = 1 - distance; sideways < distance; sideways++) {
            int row = archer_row - (distance - abs(sideways));
            int column = archer_column + sideways;
            bool inside = row >= 0 && 0 <= column && column < columns;
            if (inside && board[row][column] == 1) return {row, column};
        }
    }
    return NOBODY;
}

int kills(Board& board, int reach, const vector<int>& archers) {
    vector<Cell> fallen;
    // The archers walk up; the enemies stand still.
    for (int archer_row = board.size(); archer_row > 0; archer_row--) {
        vector<Cell> targets;
        for (int column : archers) targets.push_back(aim(board, reach, archer_row, column));
        for (Cell target : targets) {
            if (target.row != NOBODY.row && board[target.row][target.column] == 1) {
                board[target.row][target.column] = 0;
                fallen.push_back(target);
            }
        }
    }
    // Undo, so that the next placement finds the board as it was.
    for (Cell cell : fallen) board[cell.row][cell.column] = 1;
    return fallen.size();
}

// The most kills over all ways to put the remaining archers, from the first free column on.
int place(Board& board, int reach, vector<int>& archers, int first_free) {
    if (archers.size() == 3) return kills(board, reach, archers);
    int best = 0, columns = board[0].size();
    for (int column = first_free; column < columns; column++) {
        archers.push_back(column);
        best = max(best, place(board, reach, archers, column + 1));
        archers.pop_back();
    }
    return best;
}

int main() {
    int rows, columns, reach;
    cin >> rows >> columns >> reach;
    Board board(rows, vector<int>(columns));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    vector<int> archers;
    cout << place(board, reach, archers, 0) << '\n';
}
