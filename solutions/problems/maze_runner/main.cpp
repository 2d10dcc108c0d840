// Maze Runner by direct simulation: walls on a board, runners and the exit as cells.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Maze = vector<vector<int>>;  // 0 for an empty cell, else a wall's strength

struct Cell {
    int row, column;
    bool operator!=(Cell other) const { return row != other.row || column != other.column; }
};

struct Square {
    int top, left, side;
};

Cell next_cell(const Maze& maze, Cell runner, Cell door) {
    int row = runner.row, column = runner.column;
    int r = row + (door.row > row ? 1 : -1);
    int c = column + (door.column > column ? 1 : -1);
    if (row != door.row && maze[r][column] == 0) return {r, column};
    if (column != door.column && maze[row][c] == 0) return {row, c};
    return runner;
}

// Returns the number of steps. Those who get out are dropped from the list.
int move_runners(const Maze& maze, vector<Cell>& runners, Cell door) {
    int steps = 0;
    vector<Cell> remaining;
    for (Cell runner : runners) {
        Cell cell = next_cell(maze, runner, door);
        if (cell != runner) steps++;
        if (cell != door) remaining.push_back(cell);
    }
    runners = remaining;
    return steps;
}

bool holds(Square square, Cell cell) {
    return square.top <= cell.row && cell.row < square.top + square.side &&
           square.left <= cell.column && cell.column < square.left + square.side;
}

// The loops run in the statement's order of priority, so the first hit wins.
Square choose(int n, const vector<Cell>& runners, Cell door) {
    for (int side = 2; side < n; side++) {
        for (int top = 0; top + side <= n; top++) {
            for (int left = 0; left + side <= n; left++) {
                Square square = {top, left, side};
                if (!holds(square, door)) continue;
                for (Cell runner : runners) {
                    if (holds(square, runner)) return square;
                }
            }
        }
    }
    // Nothing smaller will do, and the whole maze holds everything.
    return {0, 0, n};
}

// Where a clockwise turn of the square takes this cell.
Cell carried(Square square, Cell cell) {
    if (!holds(square, cell)) return cell;
    int r = cell.row - square.top, c = cell.column - square.left;
    return {square.top + c, square.left + square.side - 1 - r};
}

Maze turn(const Maze& maze, Square square) {
    Maze after = maze;
    for (int row = square.top; row < square.top + square.side; row++) {
        for (int column = square.left; column < square.left + square.side; column++) {
            Cell to = carried(square, {row, column});
            after[to.row][to.column] = max(maze[row][column] - 1, 0);
        }
    }
    return after;
}

int main() {
    int n, count, seconds;
    cin >> n >> count >> seconds;
    Maze maze(n, vector<int>(n));
    for (auto& row : maze) {
        for (int& strength : row) cin >> strength;
    }
    vector<Cell> runners;
    int row, column;
    for (int i = 0; i < count; i++) {
        cin >> row >> column;
        runners.push_back({row - 1, column - 1});
    }
    cin >> row >> column;
    Cell door = {row - 1, column - 1};
    int steps = 0;
    for (int second = 0; second < seconds; second++) {
        steps += move_runners(maze, runners, door);
        if (runners.empty()) break;
        Square square = choose(n, runners, door);
        maze = turn(maze, square);
        for (Cell& runner : runners) runner = carried(square, runner);
        door = carried(square, door);
    }
    cout << steps << '\n' << door.row + 1 << ' ' << door.column + 1 << '\n';
}
