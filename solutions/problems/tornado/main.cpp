// Tornado: walk the spiral, and scatter each cell by one table that turns with the heading.

#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

const int STEPS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};  // left, down, right, up
// Cells ahead, cells aside, per cent.
const int SHARES[9][3] = {
    {2, 0, 5},
    {1, 1, 10}, {1, -1, 10},
    {0, 1, 7}, {0, -1, 7},
    {0, 2, 2}, {0, -2, 2},
    {-1, 1, 1}, {-1, -1, 1},
};

// Returns the sand that is lost.
int land(Board& board, int row, int column, int amount) {
    int n = board.size();
    if (0 <= row && row < n && 0 <= column && column < n) {
        board[row][column] += amount;
        return 0;
    }
    return amount;
}

int scatter(Board& board, int row, int column, int direction) {
    const int *step = STEPS[direction], *side = STEPS[(direction + 1) % 4];
    int sand = board[row][column];
    board[row][column] = 0;
    int rest = sand, lost = 0;
    for (auto& share : SHARES) {
        int ahead = share[0], aside = share[1], percent = share[2];
        int amount = sand * percent / 100;
        rest -= amount;  // wherever it lands
        int r = row + ahead * step[0] + aside * side[0];
        int c = column + ahead * step[1] + aside * side[1];
        lost += land(board, r, c, amount);
    }
    return lost + land(board, row + step[0], column + step[1], rest);
}

int travel(Board& board) {
    int row = board.size() / 2, column = row, lost = 0;
    for (int run = 0;; run++) {
        int direction = run % 4;
        for (int i = 0; i < run / 2 + 1; i++) {  // runs of 1, 1, 2, 2, 3, 3 and so on
            row += STEPS[direction][0];
            column += STEPS[direction][1];
            lost += scatter(board, row, column, direction);
            if (row == 0 && column == 0) return lost;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    Board board(n, vector<int>(n));
    for (auto& line : board) {
        for (int& sand : line) cin >> sand;
    }
    cout << travel(board) << "\n";
}
