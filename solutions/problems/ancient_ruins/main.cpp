// Ancient Ruins by direct simulation: one function for each phase of a round.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;  // 0 for a cell that waits to be refilled

struct Cell {
    int row, column;
};

const int SIZE = 5;
const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

// A new board, with one 3 x 3 square turned clockwise so many times.
Board turned(Board board, int top, int left, int quarters) {
    for (int quarter = 0; quarter < quarters; quarter++) {
        Board after = board;
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) after[top + c][left + 2 - r] = board[top + r][left + c];
        }
        board = after;
    }
    return board;
}

vector<Cell> group_at(const Board& board, vector<vector<bool>>& seen, Cell start) {
    seen[start.row][start.column] = true;
    // The list is the queue too: the loop goes on to the cells that it adds.
    vector<Cell> group = {start};
    for (size_t index = 0; index < group.size(); index++) {
        Cell cell = group[index];
        for (auto& side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            bool inside = 0 <= r && r < SIZE && 0 <= c && c < SIZE;
            if (inside && !seen[r][c] && board[r][c] == board[cell.row][cell.column]) {
                seen[r][c] = true;
                group.push_back({r, c});
            }
        }
    }
    return group;
}

// All the cells in matches. The board stays as it is.
vector<Cell> matched(const Board& board) {
    vector<vector<bool>> seen(SIZE, vector<bool>(SIZE, false));
    vector<Cell> cells;
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) {
            if (seen[row][column]) continue;
            vector<Cell> group = group_at(board, seen, {row, column});
            if (group.size() >= 3) cells.insert(cells.end(), group.begin(), group.end());
        }
    }
    return cells;
}

// The board after the best choice, or the same board if none makes a match.
Board turn(const Board& board) {
    int most = 0;
    Board best = board;
    // The loops nest in the order of the tie-break, and only a better choice replaces the best.
    for (int quarters = 1; quarters <= 3; quarters++) {
        for (int left = 0; left < 3; left++) {
            for (int top = 0; top < 3; top++) {
                Board candidate = turned(board, top, left, quarters);
                int count = matched(candidate).size();
                if (count > most) {
                    most = count;
                    best = candidate;
                }
            }
        }
    }
    return best;
}

int collect(Board& board) {
    vector<Cell> cells = matched(board);
    for (Cell cell : cells) board[cell.row][cell.column] = 0;
    return cells.size();
}

void refill(Board& board, queue<int>& spares) {
    for (int column = 0; column < SIZE; column++) {
        for (int row = SIZE - 1; row >= 0; row--) {
            if (board[row][column] != 0) continue;
            board[row][column] = spares.front();
            spares.pop();
        }
    }
}

int main() {
    int rounds, count;
    cin >> rounds >> count;
    Board board(SIZE, vector<int>(SIZE));
    for (auto& line : board) {
        for (int& value : line) cin >> value;
    }
    queue<int> spares;
    for (int index = 0; index < count; index++) {
        int value;
        cin >> value;
        spares.push(value);
    }
    for (int round = 0; round < rounds; round++) {
        board = turn(board);
        int score = 0;
        while (!matched(board).empty()) {
            score += collect(board);
            refill(board, spares);
        }
        if (score == 0) break;
        cout << (round > 0 ? " " : "") << score;
    }
    cout << '\n';
}
