// Surveillance by backtracking: every cell counts the cameras that see it.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

// the empty cells that a camera sees in one direction
using Line = vector<Cell>;
// what a camera sees, turned one way
using View = vector<Line>;
using Camera = vector<View>;
const int EMPTY = 0, WALL = 6;

// clockwise: up, right, down, left
const int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const vector<vector<int>> TURNS[6] = {
    {},
    {{0}, {1}, {2}, {3}},
    {{0, 2}, {1, 3}},
    {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
    {{0, 1, 2}, {1, 2, 3}, {2, 3, 0}, {3, 0, 1}},
    {{0, 1, 2, 3}},
};

Line sight(const Board& board, int row, int column, int direction) {
    int rows = board.size(), columns = board[0].size();
    Line line;
    while (0 <= row && row < rows && 0 <= column && column < columns &&
           board[row][column] != WALL) {
        // a camera is not counted, but does not end the line
        if (board[row][column] == EMPTY) line.push_back({row, column});
        row += STEPS[direction][0];
        column += STEPS[direction][1];
    }
    return line;
}

vector<Camera> find_cameras(const Board& board) {
    int rows = board.size(), columns = board[0].size();
    vector<Camera> cameras;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (board[row][column] == EMPTY || board[row][column] == WALL) continue;
            Camera views;
            for (auto& turn : TURNS[board[row][column]]) {
                View view;
                for (int direction : turn) view.push_back(sight(board, row, column, direction));
                views.push_back(view);
            }
            cameras.push_back(views);
        }
    }
    return cameras;
}

void mark(Board& watchers, const View& view, int change) {
    for (const Line& line : view) {
        for (Cell cell : line) watchers[cell.row][cell.column] += change;
    }
}

int blind_spots(const Board& board, const Board& watchers) {
    int rows = board.size(), columns = board[0].size(), blind = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (board[row][column] == EMPTY && watchers[row][column] == 0) blind++;
        }
    }
    return blind;
}

// The fewest blind spots over all turns of the cameras from `index` on.
int fewest_blind(const Board& board, Board& watchers, const vector<Camera>& cameras, int index) {
    if (index == (int)cameras.size()) return blind_spots(board, watchers);
    int best = board.size() * board[0].size();
    for (const View& view : cameras[index]) {
        mark(watchers, view, 1);
        best = min(best, fewest_blind(board, watchers, cameras, index + 1));
        mark(watchers, view, -1);
    }
    return best;
}

int main() {
    int rows, columns;
    cin >> rows >> columns;
    Board board(rows, vector<int>(columns));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    Board watchers(rows, vector<int>(columns, 0));
    cout << fewest_blind(board, watchers, find_cameras(board), 0) << '\n';
}
