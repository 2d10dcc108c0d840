// Fine Dust cell by cell: spread into a second board, then pass the dust along each loop.

#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int PURIFIER = -1;
const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

Board spread(const Board& board) {
    int rows = board.size(), columns = board[0].size();
    Board after = board;  // read from `board`, write to `after`
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (board[row][column] < 5) continue;
            int share = board[row][column] / 5;
            for (auto& side : SIDES) {
                int r = row + side[0], c = column + side[1];
                if (0 <= r && r < rows && 0 <= c && c < columns && board[r][c] != PURIFIER) {
                    after[r][c] += share;
                    after[row][column] -= share;
                }
            }
        }
    }
    return after;
}

// The cells that the air passes, from the purifier's outlet to its inlet.
vector<Cell> loop(int own_row, int far_row, int columns) {
    int away = far_row > own_row ? 1 : -1;
    vector<Cell> cells;
    for (int column = 1; column < columns - 1; column++) cells.push_back({own_row, column});
    for (int row = own_row; row != far_row; row += away) cells.push_back({row, columns - 1});
    for (int column = columns - 1; column > 0; column--) cells.push_back({far_row, column});
    for (int row = far_row; row != own_row; row -= away) cells.push_back({row, 0});
    return cells;
}

void blow(Board& board, const vector<Cell>& cells) {
    int carried = 0;  // clean air comes out
    for (Cell cell : cells) swap(board[cell.row][cell.column], carried);
    // What is still carried has gone into the purifier.
}

int total(const Board& board) {
    int sum = 0;
    for (auto& line : board) {
        for (int dust : line) {
            if (dust != PURIFIER) sum += dust;
        }
    }
    return sum;
}

int simulate(Board board, int seconds) {
    int rows = board.size(), columns = board[0].size();
    int top = 0;
    while (board[top][0] != PURIFIER) top++;
    vector<Cell> upper = loop(top, 0, columns), lower = loop(top + 1, rows - 1, columns);
    for (int second = 0; second < seconds; second++) {
        board = spread(board);
        blow(board, upper);
        blow(board, lower);
    }
    return total(board);
}

int main() {
    int rows, columns, seconds;
    cin >> rows >> columns >> seconds;
    Board board(rows, vector<int>(columns));
    for (auto& line : board) {
        for (int& dust : line) cin >> dust;
    }
    cout << simulate(board, seconds) << '\n';
}
