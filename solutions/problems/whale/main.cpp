// Baby Whale by direct simulation, with two searches for each swim that both stop early.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Visited = vector<vector<bool>>;

struct Cell {
    int row, column;

    bool operator<(const Cell& other) const {
        return row != other.row ? row < other.row : column < other.column;
    }
};

const int SEA = 0, UNREACHED = -1, NONE = -1;
// Left, down, right, up: the order of a swim, and each is a left turn from the one before.
const int STEPS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
const int HEADINGS[4] = {3, 1, 0, 2};  // the input's up, down, left and right, as indices of STEPS
const int TURNS[4] = {0, 1, 3, 2};  // ahead, left, right and behind, counted in left turns

bool is_sea(const Board& board, int row, int column) {
    int size = board.size();
    return 0 <= row && row < size && 0 <= column && column < size && board[row][column] == SEA;
}

// The direction of the best unvisited neighbour, or NONE.
int step(const Board& board, const Visited& visited, Cell whale, int heading) {
    for (int turn : TURNS) {
        int way = (heading + turn) % 4;
        int r = whale.row + STEPS[way][0], c = whale.column + STEPS[way][1];
        if (is_sea(board, r, c) && !visited[r][c]) return way;
    }
    return NONE;
}

Board start_search(int size, Cell start) {
    Board distance(size, vector<int>(size, UNREACHED));
    distance[start.row][start.column] = 0;
    return distance;
}

// The sea that is one step further out than the ring, visited or not.
vector<Cell> widen(const Board& board, Board& distance, const vector<Cell>& ring) {
    vector<Cell> next_ring;
    for (Cell cell : ring) {
        for (auto& side : STEPS) {
            int r = cell.row + side[0], c = cell.column + side[1];
            if (is_sea(board, r, c) && distance[r][c] == UNREACHED) {
                distance[r][c] = distance[cell.row][cell.column] + 1;
                next_ring.push_back({r, c});
            }
        }
    }
    return next_ring;
}

Cell find_target(const Board& board, const Visited& visited, Cell whale) {
    Board distance = start_search(board.size(), whale);
    vector<Cell> ring = {whale}, nearest;
    while (!ring.empty() && nearest.empty()) {
        ring = widen(board, distance, ring);
        for (Cell cell : ring) {
            if (!visited[cell.row][cell.column]) nearest.push_back(cell);
        }
    }
    // the topmost, then the leftmost
    return *min_element(nearest.begin(), nearest.end());
}

// The direction of the last step on the way to the target.
int swim(const Board& board, Cell whale, Cell target) {
    int row = whale.row, column = whale.column;
    // Search from the target, so that each cell knows how far it has left to go.
    Board distance = start_search(board.size(), target);
    vector<Cell> ring = {target};
    while (distance[row][column] == UNREACHED) ring = widen(board, distance, ring);
    int heading = NONE;
    while (distance[row][column] > 0) {
        for (int way = 0; way < 4; way++) {
            int r = row + STEPS[way][0], c = column + STEPS[way][1];
            if (is_sea(board, r, c) && distance[r][c] == distance[row][column] - 1) {
                row = r;
                column = c;
                heading = way;
                break;
            }
        }
    }
    return heading;
}

int main() {
    int size, row, column, code;
    cin >> size >> row >> column >> code;
    Cell whale = {row - 1, column - 1};
    int heading = HEADINGS[code - 1];
    Board board(size, vector<int>(size));
    size_t sea_cells = 0;
    for (auto& line : board) {
        for (int& value : line) {
            cin >> value;
            if (value == SEA) sea_cells++;
        }
    }
    Visited visited(size, vector<bool>(size));
    visited[whale.row][whale.column] = true;
    vector<Cell> order = {whale};
    while (order.size() < sea_cells) {
        int way = step(board, visited, whale, heading);
        if (way != NONE) {
            heading = way;
            whale = {whale.row + STEPS[way][0], whale.column + STEPS[way][1]};
        } else {
            Cell target = find_target(board, visited, whale);
            heading = swim(board, whale, target);
            whale = target;
        }
        visited[whale.row][whale.column] = true;
        order.push_back(whale);
    }
    for (Cell cell : order) cout << cell.row + 1 << ' ' << cell.column + 1 << '\n';
}
