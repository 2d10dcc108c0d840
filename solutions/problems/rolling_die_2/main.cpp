// Rolling Die 2: score every cell once, then follow the die by three of its faces.

#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

// the bottom, north and east faces; the opposite of x is 7 - x
struct Die {
    int bottom, north, east;
};

// Clockwise, so that a turn adds to the index or takes from it.
const int EAST = 0, SOUTH = 1, WEST = 2, NORTH = 3;
const int STEPS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool inside(const Board& board, int row, int column) {
    return 0 <= row && row < (int)board.size() && 0 <= column && column < (int)board[0].size();
}

Board score_cells(const Board& board) {
    int rows = board.size(), columns = board[0].size();
    Board points(rows, vector<int>(columns, 0));  // 0 until a group reaches the cell
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (points[row][column] > 0) continue;
            int value = board[row][column];
            points[row][column] = value;
            vector<pair<int, int>> group = {{row, column}};
            for (size_t i = 0; i < group.size(); i++) {  // the list grows as it is read
                for (auto& step : STEPS) {
                    int nr = group[i].first + step[0], nc = group[i].second + step[1];
                    if (inside(board, nr, nc) && board[nr][nc] == value && points[nr][nc] == 0) {
                        points[nr][nc] = value;
                        group.push_back({nr, nc});
                    }
                }
            }
            for (auto cell : group) points[cell.first][cell.second] = value * group.size();
        }
    }
    return points;
}

// The face in front goes to the bottom, and the top takes its place.
Die roll(Die die, int heading) {
    if (heading == EAST) return {die.east, die.north, 7 - die.bottom};
    if (heading == WEST) return {7 - die.east, die.north, die.bottom};
    if (heading == NORTH) return {die.north, 7 - die.bottom, die.east};
    return {7 - die.north, die.bottom, die.east};
}

int steer(int heading, int bottom, int value) {
    if (bottom > value) return (heading + 1) % 4;
    if (bottom < value) return (heading + 3) % 4;
    return heading;
}

int main() {
    int rows, columns, moves;
    cin >> rows >> columns >> moves;
    Board board(rows, vector<int>(columns));
    for (auto& line : board) {
        for (int& value : line) cin >> value;
    }
    Board points = score_cells(board);
    Die die = {6, 2, 3};
    int r = 0, c = 0, heading = EAST, score = 0;
    for (int move = 0; move < moves; move++) {
        if (!inside(board, r + STEPS[heading][0], c + STEPS[heading][1])) {
            heading = (heading + 2) % 4;
        }
        r += STEPS[heading][0];
        c += STEPS[heading][1];
        die = roll(die, heading);
        score += points[r][c];
        heading = steer(heading, die.bottom, board[r][c]);
    }
    cout << score << '\n';
}
