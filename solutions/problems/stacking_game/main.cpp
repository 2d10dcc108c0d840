// Stacking Game: a list of pieces for each cell, and a place and a direction for each piece.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Stacks = vector<vector<vector<int>>>;

const int RED = 1, BLUE = 2;
// Right, left, up, down: opposites differ in the lowest bit.
const int WAYS[4][2] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

struct Piece {
    int row, column, way;
};

bool is_blocked(const Board& board, Piece piece) {
    int size = board.size();
    int r = piece.row + WAYS[piece.way][0], c = piece.column + WAYS[piece.way][1];
    return r < 0 || r >= size || c < 0 || c >= size || board[r][c] == BLUE;
}

void carry(const Board& board, Stacks& stacks, vector<Piece>& pieces, int number) {
    Piece piece = pieces[number];
    int r = piece.row + WAYS[piece.way][0], c = piece.column + WAYS[piece.way][1];
    vector<int>& here = stacks[piece.row][piece.column];
    auto height = find(here.begin(), here.end(), number);
    vector<int> load(height, here.end());
    here.erase(height, here.end());
    if (board[r][c] == RED) reverse(load.begin(), load.end());
    for (int carried : load) {
        stacks[r][c].push_back(carried);
        pieces[carried].row = r;
        pieces[carried].column = c;
    }
}

int play(const Board& board, vector<Piece> pieces) {
    int size = board.size(), count = pieces.size();
    // Each stack runs from the bottom up.
    Stacks stacks(size, vector<vector<int>>(size));
    for (int number = 0; number < count; number++) {
        stacks[pieces[number].row][pieces[number].column].push_back(number);
    }
    for (int turn = 1; turn <= 1000; turn++) {
        for (int number = 0; number < count; number++) {
            Piece& piece = pieces[number];
            if (is_blocked(board, piece)) piece.way ^= 1;
            if (!is_blocked(board, piece)) carry(board, stacks, pieces, number);
            if (stacks[piece.row][piece.column].size() >= 4) return turn;
        }
    }
    return -1;
}

int main() {
    int size, count;
    cin >> size >> count;
    Board board(size, vector<int>(size));
    for (auto& line : board) {
        for (int& colour : line) cin >> colour;
    }
    vector<Piece> pieces;
    for (int i = 0; i < count; i++) {
        int row, column, way;
        cin >> row >> column >> way;
        pieces.push_back({row - 1, column - 1, way - 1});
    }
    cout << play(board, pieces) << '\n';
}
