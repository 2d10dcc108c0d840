// Marble Escape by breadth-first search, where a position is the pair of the marbles' cells.

#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<string>;
using Cell = pair<int, int>;
using Direction = pair<int, int>;
using Position = pair<Cell, Cell>;  // red, blue

const int MOST_TILTS = 10;
const Direction DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Where a marble would end if it were alone: against a wall, or in the hole.
Cell roll(const Board& board, Cell cell, Direction direction) {
    int row = cell.first, column = cell.second, down = direction.first, right = direction.second;
    while (board[row][column] != 'O' && board[row + down][column + right] != '#') {
        row += down;
        column += right;
    }
    return {row, column};
}

int travelled(Cell start, Cell end) {
    return abs(end.first - start.first) + abs(end.second - start.second);
}

Position tilt(const Board& board, Position position, Direction direction) {
    Cell red = roll(board, position.first, direction);
    Cell blue = roll(board, position.second, direction);
    if (red == blue && board[red.first][red.second] != 'O') {
        // One cell cannot hold both: the marble that came further was behind, and stays behind.
        Cell behind = {red.first - direction.first, red.second - direction.second};
        if (travelled(position.first, red) > travelled(position.second, blue)) {
            red = behind;
        } else {
            blue = behind;
        }
    }
    return {red, blue};
}

Cell find(const Board& board, char letter) {
    int row = 0;
    while (board[row].find(letter) == string::npos) row++;
    return {row, board[row].find(letter)};
}

int fewest_tilts(const Board& board, int limit) {
    Cell hole = find(board, 'O');
    Position start = {find(board, 'R'), find(board, 'B')};
    vector<Position> ring = {start};
    set<Position> seen = {start};
    for (int tilts = 1; tilts <= limit; tilts++) {
        vector<Position> next_ring;
        for (Position position : ring) {
            for (Direction direction : DIRECTIONS) {
                Cell red, blue;
                tie(red, blue) = tilt(board, position, direction);
                // Blue first: it loses even if red dropped too.
                if (blue == hole) continue;
                if (red == hole) return tilts;
                if (!seen.count({red, blue})) {
                    seen.insert({red, blue});
                    next_ring.push_back({red, blue});
                }
            }
        }
        ring = next_ring;
    }
    return -1;
}

int main() {
    int rows, columns;
    cin >> rows >> columns;
    Board board(rows);
    for (string& row : board) cin >> row;
    cout << fewest_tilts(board, MOST_TILTS) << '\n';
}
