// Firestorm by direct simulation: turn into a new board, then melt from a list.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

// Clockwise: within a square, (r, c) goes to (c, side - 1 - r).
Board turn(const Board& board, int side) {
    int size = board.size();
    Board after(size, vector<int>(size));
    for (int top = 0; top < size; top += side) {
        for (int left = 0; left < size; left += side) {
            for (int r = 0; r < side; r++) {
                for (int c = 0; c < side; c++) {
                    after[top + c][left + side - 1 - r] = board[top + r][left + c];
                }
            }
        }
    }
    return after;
}

int icy_neighbours(const Board& board, int row, int column) {
    int size = board.size(), icy = 0;
    for (auto& side : SIDES) {
        int r = row + side[0], c = column + side[1];
        if (0 <= r && r < size && 0 <= c && c < size && board[r][c] > 0) icy++;
    }
    return icy;
}

// Decide for every cell before changing any.
void melt(Board& board) {
    int size = board.size();
    vector<Cell> melting;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] > 0 && icy_neighbours(board, row, column) < 3) {
                melting.push_back({row, column});
            }
        }
    }
    for (Cell cell : melting) board[cell.row][cell.column]--;
}

int group_size(const Board& board, vector<vector<bool>>& seen, int row, int column) {
    int size = board.size(), cells = 0;
    seen[row][column] = true;
    queue<Cell> waiting;
    waiting.push({row, column});
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        cells++;
        for (auto& side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            if (0 <= r && r < size && 0 <= c && c < size && board[r][c] > 0 && !seen[r][c]) {
                seen[r][c] = true;
                waiting.push({r, c});
            }
        }
    }
    return cells;
}

int largest_group(const Board& board) {
    int size = board.size(), largest = 0;
    vector<vector<bool>> seen(size, vector<bool>(size, false));
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] > 0 && !seen[row][column]) {
                largest = max(largest, group_size(board, seen, row, column));
            }
        }
    }
    return largest;
}

int main() {
    int n, spells;
    cin >> n >> spells;
    int size = 1 << n;
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& amount : row) cin >> amount;
    }
    for (int spell = 0; spell < spells; spell++) {
        int level;
        cin >> level;
        board = turn(board, 1 << level);
        melt(board);
    }
    int total = 0;
    for (auto& row : board) {
        for (int amount : row) total += amount;
    }
    cout << total << '\n' << largest_group(board) << '\n';
}
