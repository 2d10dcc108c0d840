// Block Game by direct simulation: find every group afresh, remove the best, fall, turn, fall.

#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int EMPTY = -2;
const int BLACK = -1;
const int RAINBOW = 0;
const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

vector<Cell> flood(const Board& board, vector<vector<bool>>& seen, Cell start) {
    int n = board.size(), colour = board[start.row][start.column];
    vector<Cell> group;
    seen[start.row][start.column] = true;
    queue<Cell> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        group.push_back(cell);
        for (auto& side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
            if (board[r][c] == colour || board[r][c] == RAINBOW) {
                seen[r][c] = true;
                waiting.push({r, c});
            }
        }
    }
    return group;
}

// The group to remove; empty if there is none.
vector<Cell> choose(const Board& board) {
    int n = board.size();
    vector<vector<bool>> seen(n, vector<bool>(n, false));
    vector<Cell> best;
    array<int, 4> best_key = {0, 0, 0, 0};
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            // In reading order, the first coloured block that we meet in a group is its anchor.
            if (board[row][column] <= 0 || seen[row][column]) continue;
            vector<Cell> group = flood(board, seen, {row, column});
            int blocks = group.size(), rainbows = 0;
            for (Cell cell : group) {
                if (board[cell.row][cell.column] == RAINBOW) {
                    rainbows++;
                    seen[cell.row][cell.column] = false;  // another colour may need it
                }
            }
            array<int, 4> key = {blocks, rainbows, row, column};
            if (blocks >= 2 && key > best_key) {
                best = group;
                best_key = key;
            }
        }
    }
    return best;
}

int remove_group(Board& board, const vector<Cell>& group) {
    for (Cell cell : group) board[cell.row][cell.column] = EMPTY;
    return group.size() * group.size();
}

void fall(Board& board) {
    int n = board.size();
    for (int column = 0; column < n; column++) {
        int landing = n - 1;  // the row where the next block comes to rest
        for (int row = n - 1; row >= 0; row--) {
            int block = board[row][column];
            if (block == BLACK) {
                landing = row - 1;
            } else if (block != EMPTY) {
                board[row][column] = EMPTY;
                board[landing][column] = block;
                landing--;
            }
        }
    }
}

// Counter-clockwise: (r, c) goes to (n - 1 - c, r).
Board turn(const Board& board) {
    int n = board.size();
    Board after(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) after[n - 1 - c][r] = board[r][c];
    }
    return after;
}

int main() {
    int n, colours;
    cin >> n >> colours;
    Board board(n, vector<int>(n));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    int score = 0;
    while (true) {
        vector<Cell> group = choose(board);
        if (group.empty()) break;
        score += remove_group(board, group);
        fall(board);
        board = turn(board);
        fall(board);
    }
    cout << score << '\n';
}
