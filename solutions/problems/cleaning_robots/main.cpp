// Cleaning Robots by direct simulation: one function for each phase of a round.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;  // -1 for an obstacle, else the dust
using Flags = vector<vector<char>>;

struct Cell {
    int row, column;

    bool operator<(const Cell& other) const {
        return row != other.row ? row < other.row : column < other.column;
    }
};

// right, down, left, up: the order of preference
const int SIDES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
const int CAP = 20;

// Look at all the cells of one distance before any of the next.
Cell nearest_dust(const Board& board, const Flags& occupied, Cell start) {
    int size = board.size();
    // A robot's cell counts as seen, so the search never enters it.
    Flags seen = occupied;
    vector<Cell> ring = {start};
    while (!ring.empty()) {
        vector<Cell> dusty;
        for (Cell cell : ring) {
            if (board[cell.row][cell.column] > 0) dusty.push_back(cell);
        }
        if (!dusty.empty()) return *min_element(dusty.begin(), dusty.end());
        vector<Cell> further;
        for (Cell cell : ring) {
            for (auto& side : SIDES) {
                int r = cell.row + side[0], c = cell.column + side[1];
                if (r < 0 || r >= size || c < 0 || c >= size) continue;
                if (seen[r][c] || board[r][c] < 0) continue;
                seen[r][c] = true;
                further.push_back({r, c});
            }
        }
        ring = further;
    }
    return start;
}

void drive(const Board& board, vector<Cell>& robots) {
    int size = board.size();
    Flags occupied(size, vector<char>(size, false));
    for (Cell robot : robots) occupied[robot.row][robot.column] = true;
    for (Cell& robot : robots) {
        Cell target = nearest_dust(board, occupied, robot);
        // Free the old cell first: it may be the new one too.
        occupied[robot.row][robot.column] = false;
        occupied[target.row][target.column] = true;
        robot = target;
    }
}

vector<Cell> covered(const Board& board, Cell robot, int facing) {
    int size = board.size(), behind = (facing + 2) % 4;
    vector<Cell> cells = {robot};
    for (int side = 0; side < 4; side++) {
        int r = robot.row + SIDES[side][0], c = robot.column + SIDES[side][1];
        if (side == behind || r < 0 || r >= size || c < 0 || c >= size) continue;
        if (board[r][c] >= 0) cells.push_back({r, c});
    }
    return cells;
}

void clean(Board& board, const vector<Cell>& robots) {
    for (Cell robot : robots) {
        int most = 0;
        vector<Cell> best;
        for (int facing = 0; facing < 4; facing++) {
            vector<Cell> cells = covered(board, robot, facing);
            int taken = 0;
            for (Cell cell : cells) taken += min(board[cell.row][cell.column], CAP);
            // Strictly more, so a tie stays with the earlier direction.
            if (taken > most) {
                most = taken;
                best = cells;
            }
        }
        for (Cell cell : best) {
            board[cell.row][cell.column] -= min(board[cell.row][cell.column], CAP);
        }
    }
}

void thicken(Board& board) {
    for (auto& line : board) {
        for (int& dust : line) {
            if (dust > 0) dust += 5;
        }
    }
}

// New dust goes on a copy, where no other cell of this round can read it.
Board spread(const Board& board) {
    int size = board.size();
    Board after = board;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] != 0) continue;
            int around = 0;
            for (auto& side : SIDES) {
                int r = row + side[0], c = column + side[1];
                if (0 <= r && r < size && 0 <= c && c < size) around += max(board[r][c], 0);
            }
            after[row][column] = around / 10;
        }
    }
    return after;
}

int report(const Board& board) {
    int total = 0;
    for (auto& line : board) {
        for (int dust : line) total += max(dust, 0);
    }
    return total;
}

int main() {
    int size, count, rounds;
    cin >> size >> count >> rounds;
    Board board(size, vector<int>(size));
    for (auto& line : board) {
        for (int& dust : line) cin >> dust;
    }
    vector<Cell> robots(count);
    for (Cell& robot : robots) {
        cin >> robot.row >> robot.column;
        robot.row--;
        robot.column--;
    }
    for (int round = 0; round < rounds; round++) {
        drive(board, robots);
        clean(board, robots);
        thicken(board);
        board = spread(board);
        cout << report(board) << '\n';
    }
}
