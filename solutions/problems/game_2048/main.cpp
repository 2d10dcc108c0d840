// 2048 by trying every sequence of moves, with one slide to the left and a quarter turn.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Row = vector<int>;
using Board = vector<Row>;

const int MOVES = 5;

Row slide_left(const Row& row) {
    Row tiles = row, result(row.size(), 0);
    tiles.erase(remove(tiles.begin(), tiles.end(), 0), tiles.end());
    int index = 0, placed = 0, count = tiles.size();
    while (index < count) {
        if (index + 1 < count && tiles[index] == tiles[index + 1]) {
            result[placed++] = 2 * tiles[index];
            index += 2;  // past both, so that the new tile is not looked at again
        } else {
            result[placed++] = tiles[index];
            index += 1;
        }
    }
    return result;
}

// A quarter turn clockwise: each column, read from the bottom up, becomes a row.
Board rotate(const Board& board) {
    int side = board.size();
    Board turned(side, Row(side));
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            turned[row][column] = board[side - 1 - column][row];
        }
    }
    return turned;
}

int largest(const Board& board) {
    int most = 0;
    for (const Row& row : board) {
        for (int tile : row) most = max(most, tile);
    }
    return most;
}

// The largest tile that the remaining moves can make.
int search(Board board, int moves_left) {
    if (moves_left == 0) return largest(board);
    int best = 0;
    for (int turn = 0; turn < 4; turn++) {
        Board after;
        for (const Row& row : board) after.push_back(slide_left(row));
        best = max(best, search(after, moves_left - 1));
        board = rotate(board);
    }
    return best;
}

int main() {
    int side;
    cin >> side;
    Board board(side, Row(side));
    for (Row& row : board) {
        for (int& tile : row) cin >> tile;
    }
    cout << search(board, MOVES) << '\n';
}
