// Tree Kill by direct simulation: one function for each phase of a year.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;  // -1 for a wall, 0 for an empty cell, else a number of trees
using Years = vector<vector<int>>;  // the last year in which each cell is poisoned

struct Cell {
    int row, column;
};

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const int DIAGONALS[4][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

vector<Cell> neighbours(int size, int row, int column) {
    vector<Cell> cells;
    for (auto& side : SIDES) {
        int r = row + side[0], c = column + side[1];
        if (0 <= r && r < size && 0 <= c && c < size) cells.push_back({r, c});
    }
    return cells;
}

// Safe in place: growing never changes which cells are wooded.
void grow(Board& board) {
    int size = board.size();
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] <= 0) continue;
            for (Cell other : neighbours(size, row, column)) {
                if (board[other.row][other.column] > 0) board[row][column]++;
            }
        }
    }
}

// Read the old board and write a new one, so that all cells spread at once.
Board spread(const Board& board, const Years& poisoned_until, int year) {
    int size = board.size();
    Board after = board;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] <= 0) continue;
            vector<Cell> free;
            for (Cell other : neighbours(size, row, column)) {
                int r = other.row, c = other.column;
                if (board[r][c] == 0 && poisoned_until[r][c] < year) free.push_back(other);
            }
            int count = free.size();
            for (Cell other : free) after[other.row][other.column] += board[row][column] / count;
        }
    }
    return after;
}

vector<Cell> covered(const Board& board, int reach, int row, int column) {
    int size = board.size();
    vector<Cell> cells = {{row, column}};
    for (auto& diagonal : DIAGONALS) {
        for (int distance = 1; distance <= reach; distance++) {
            int r = row + diagonal[0] * distance, c = column + diagonal[1] * distance;
            if (r < 0 || r >= size || c < 0 || c >= size) break;
            // A cell without trees is covered first, and only then ends the diagonal.
            cells.push_back({r, c});
            if (board[r][c] <= 0) break;
        }
    }
    return cells;
}

// The cells that the best spray covers; none if no tree is left.
vector<Cell> choose(const Board& board, int reach) {
    int size = board.size(), most = 0;
    vector<Cell> best;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] <= 0) continue;
            vector<Cell> cells = covered(board, reach, row, column);
            int trees = 0;
            for (Cell cell : cells) trees += max(board[cell.row][cell.column], 0);
            // Strictly more, so a tie stays with the topmost, leftmost cell.
            if (trees > most) {
                most = trees;
                best = cells;
            }
        }
    }
    return best;
}

int spray(Board& board, Years& poisoned_until, const vector<Cell>& cells, int last_year) {
    int killed = 0;
    for (Cell cell : cells) {
        if (board[cell.row][cell.column] > 0) {
            killed += board[cell.row][cell.column];
            board[cell.row][cell.column] = 0;
        }
        poisoned_until[cell.row][cell.column] = last_year;
    }
    return killed;
}

int main() {
    int size, years, reach, duration;
    cin >> size >> years >> reach >> duration;
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    Years poisoned_until(size, vector<int>(size, 0));
    long long killed = 0;
    for (int year = 1; year <= years; year++) {
        grow(board);
        board = spread(board, poisoned_until, year);
        vector<Cell> cells = choose(board, reach);
        killed += spray(board, poisoned_until, cells, year + duration);
    }
    cout << killed << '\n';
}
