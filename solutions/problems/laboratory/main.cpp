// Laboratory by brute force: for every set of three walls, spread the virus on a copy.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

const int EMPTY = 0, WALL = 1, VIRUS = 2;
const int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

vector<Cell> find(const Board& board, int wanted) {
    int rows = board.size(), columns = board[0].size();
    vector<Cell> found;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == wanted) found.push_back({r, c});
        }
    }
    return found;
}

// Infect all that the viruses can reach.
void spread(Board& board, const vector<Cell>& viruses) {
    int rows = board.size(), columns = board[0].size();
    queue<Cell> waiting;
    for (Cell virus : viruses) waiting.push(virus);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (auto& step : STEPS) {
            int r = cell.row + step[0], c = cell.column + step[1];
            if (0 <= r && r < rows && 0 <= c && c < columns && board[r][c] == EMPTY) {
                board[r][c] = VIRUS;  // on the way into the queue, so that no cell enters twice
                waiting.push({r, c});
            }
        }
    }
}

int left_clean(const Board& board, const vector<Cell>& viruses, const vector<Cell>& walls) {
    Board trial = board;
    for (Cell wall : walls) trial[wall.row][wall.column] = WALL;
    spread(trial, viruses);
    return find(trial, EMPTY).size();
}

// The most clean cells over all ways to build the remaining walls, from site `first` on.
int build(const Board& board, const vector<Cell>& viruses, const vector<Cell>& sites,
          vector<Cell>& walls, int first) {
    if (walls.size() == 3) return left_clean(board, viruses, walls);
    int best = 0;
    for (int index = first; index < (int)sites.size(); index++) {
        walls.push_back(sites[index]);
        best = max(best, build(board, viruses, sites, walls, index + 1));
        walls.pop_back();
    }
    return best;
}

int main() {
    int rows, columns;
    cin >> rows >> columns;
    Board board(rows, vector<int>(columns));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    vector<Cell> walls;
    cout << build(board, find(board, VIRUS), find(board, EMPTY), walls, 0) << '\n';
}
