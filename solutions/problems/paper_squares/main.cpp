// Paper Squares by backtracking: the first uncovered cell must be a sheet's top left corner.

#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;  // 1 where a sheet is still needed
using Stock = vector<int>;  // the sheets left, by side

struct Cell {
    int row, column;
};

const Cell NOWHERE = {-1, -1};
const int SIZE = 10;
const int TOO_MANY = 26;  // one more than all the sheets there are

Cell first_uncovered(const Board& board) {
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) {
            if (board[row][column] == 1) return {row, column};
        }
    }
    return NOWHERE;
}

bool fits(const Board& board, int top, int left, int side) {
    if (top + side > SIZE || left + side > SIZE) return false;
    for (int row = top; row < top + side; row++) {
        for (int column = left; column < left + side; column++) {
            if (board[row][column] == 0) return false;
        }
    }
    return true;
}

void fill(Board& board, int top, int left, int side, int value) {
    for (int row = top; row < top + side; row++) {
        for (int column = left; column < left + side; column++) board[row][column] = value;
    }
}

// The size of the smallest cover that continues this one, or best if none is smaller.
int search(Board& board, Stock& stock, int used, int best) {
    if (used >= best) return best;
    Cell corner = first_uncovered(board);
    if (corner.row == NOWHERE.row) return used;
    int row = corner.row, column = corner.column;
    for (int side = 5; side > 0; side--) {
        if (stock[side] > 0 && fits(board, row, column, side)) {
            fill(board, row, column, side, 0);
            stock[side]--;
            best = search(board, stock, used + 1, best);
            stock[side]++;
            fill(board, row, column, side, 1);
        }
    }
    return best;
}

int main() {
    Board board(SIZE, vector<int>(SIZE));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    Stock stock = {0, 5, 5, 5, 5, 5};
    int best = search(board, stock, 0, TOO_MANY);
    cout << (best < TOO_MANY ? best : -1) << '\n';
}
