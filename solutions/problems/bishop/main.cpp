// Bishop by two searches: a bishop on a light square never attacks one on a dark square.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Taken = vector<bool>;  // for each diagonal, whether a bishop stands on it

struct Square {
    int up, down;  // the numbers of its rising and its falling diagonal
};

vector<Square> allowed_squares(const Board& board, int colour) {
    int size = board.size();
    vector<Square> squares;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] == 1 && (row + column) % 2 == colour) {
                squares.push_back({row + column, row - column + size - 1});
            }
        }
    }
    return squares;
}

// The most bishops in all, when count of them stand and the others go on from start.
int place(const vector<Square>& squares, int start, int count, Taken& rising, Taken& falling) {
    int best = count;
    for (int index = start; index < (int)squares.size(); index++) {
        int up = squares[index].up, down = squares[index].down;
        if (!rising[up] && !falling[down]) {
            rising[up] = falling[down] = true;
            best = max(best, place(squares, index + 1, count + 1, rising, falling));
            rising[up] = falling[down] = false;
        }
    }
    return best;
}

int most_bishops(int size, const vector<Square>& squares) {
    int diagonals = 2 * size - 1;
    Taken rising(diagonals), falling(diagonals);
    return place(squares, 0, 0, rising, falling);
}

int main() {
    int size;
    cin >> size;
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    vector<Square> light = allowed_squares(board, 0), dark = allowed_squares(board, 1);
    cout << most_bishops(size, light) + most_bishops(size, dark) << '\n';
}
