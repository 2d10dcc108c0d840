// Artistry: measure the groups, add up the edges between them, and turn into a copy.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

vector<Cell> flood(const Board& board, vector<vector<bool>>& seen, Cell start) {
    int n = board.size();
    vector<Cell> members;
    seen[start.row][start.column] = true;
    queue<Cell> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        members.push_back(cell);
        for (auto& side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (seen[r][c] || board[r][c] != board[cell.row][cell.column]) continue;
            seen[r][c] = true;
            waiting.push({r, c});
        }
    }
    return members;
}

// For each cell, the size of its group.
Board find_groups(const Board& board) {
    int n = board.size();
    vector<vector<bool>> seen(n, vector<bool>(n, false));
    Board group_size(n, vector<int>(n, 0));
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (seen[row][column]) continue;
            vector<Cell> members = flood(board, seen, {row, column});
            for (Cell cell : members) group_size[cell.row][cell.column] = members.size();
        }
    }
    return group_size;
}

int score(const Board& board, const Board& group_size) {
    int n = board.size(), points = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            // Only down and right, so that each edge is met once.
            for (Cell other : {Cell{row + 1, column}, Cell{row, column + 1}}) {
                int r = other.row, c = other.column;
                if (r < n && c < n && board[r][c] != board[row][column]) {
                    int cells = group_size[row][column] + group_size[r][c];
                    points += cells * board[row][column] * board[r][c];
                }
            }
        }
    }
    return points;
}

// Counter-clockwise: (r, c) goes to (n - 1 - c, r).
Board turn_cross(const Board& board) {
    int n = board.size(), middle = n / 2;
    Board after = board;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (r == middle || c == middle) after[n - 1 - c][r] = board[r][c];
        }
    }
    return after;
}

// Clockwise: within a square, (r, c) goes to (c, side - 1 - r).
Board turn_corners(const Board& board) {
    int side = board.size() / 2;
    Board after = board;
    for (int top : {0, side + 1}) {
        for (int left : {0, side + 1}) {
            for (int r = 0; r < side; r++) {
                for (int c = 0; c < side; c++) {
                    after[top + c][left + side - 1 - r] = board[top + r][left + c];
                }
            }
        }
    }
    return after;
}

int main() {
    int n;
    cin >> n;
    Board board(n, vector<int>(n));
    for (auto& row : board) {
        for (int& colour : row) cin >> colour;
    }
    Board group_size = find_groups(board);
    int total = score(board, group_size);
    for (int turn = 0; turn < 3; turn++) {
        board = turn_cross(board);
        board = turn_corners(board);
        group_size = find_groups(board);
        total += score(board, group_size);
    }
    cout << total << '\n';
}
