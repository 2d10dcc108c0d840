// Teen Shark by trying every meal, each on its own copy of the board.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int row, column;
};

struct Fish {
    int number, direction;
};

using Board = vector<vector<Fish>>;

const Cell NOWHERE = {-1, -1};
const Fish EMPTY = {0, 0};
// Up first, then counter-clockwise: a turn adds 1.
const int DIRECTIONS[8][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

bool inside(int row, int column) {
    return 0 <= row && row < 4 && 0 <= column && column < 4;
}

Cell locate(const Board& board, int number) {
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            if (board[row][column].number == number) return {row, column};
        }
    }
    return NOWHERE;
}

void move_fish(Board& board, int shark_row, int shark_column) {
    for (int number = 1; number <= 16; number++) {
        Cell cell = locate(board, number);
        if (cell.row == NOWHERE.row) continue;  // it has been eaten
        int direction = board[cell.row][cell.column].direction, r, c;
        while (true) {
            r = cell.row + DIRECTIONS[direction][0];
            c = cell.column + DIRECTIONS[direction][1];
            if (inside(r, c) && !(r == shark_row && c == shark_column)) break;
            direction = (direction + 1) % 8;
        }
        board[cell.row][cell.column] = board[r][c];
        board[r][c] = {number, direction};
    }
}

// The most that the shark can eat, starting with the fish on this cell.
int hunt(const Board& original, int row, int column) {
    Board board = original;
    Fish prey = board[row][column];
    board[row][column] = EMPTY;
    move_fish(board, row, column);
    int down = DIRECTIONS[prey.direction][0], right = DIRECTIONS[prey.direction][1];
    int best = 0;
    for (int steps = 1; steps < 4; steps++) {
        int r = row + down * steps, c = column + right * steps;
        if (!inside(r, c)) break;  // the edge ends the ray
        if (board[r][c].number == 0) continue;  // an empty cell does not
        best = max(best, hunt(board, r, c));
    }
    return prey.number + best;
}

int main() {
    Board board(4, vector<Fish>(4));
    for (auto& row : board) {
        for (Fish& fish : row) {
            cin >> fish.number >> fish.direction;
            fish.direction--;
        }
    }
    cout << hunt(board, 0, 0) << '\n';
}
