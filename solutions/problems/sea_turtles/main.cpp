// Sea Turtles by direct simulation: one function for each phase of a turn.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

const int WATER = 0, CORAL = 1, TURTLE = 2, FOSSIL = 3;
// right, down, left, up: the order of preference
const int SIDES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

struct Turtle {
    int row, column;
    bool swimming = true;
    int arrival = -1;
};

struct Volcano {
    int row, column, limit;
    int pressure = 0;
    bool erupted = false;
};

// The steps from each cell to the goal over free water, or -1.
Board distances(const Board& board) {
    int size = board.size();
    Board steps(size, vector<int>(size, -1));
    steps[size - 1][size - 1] = 0;
    queue<pair<int, int>> cells;
    cells.push({size - 1, size - 1});
    while (!cells.empty()) {
        int row = cells.front().first, column = cells.front().second;
        cells.pop();
        for (auto& side : SIDES) {
            int r = row + side[0], c = column + side[1];
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (board[r][c] == WATER && steps[r][c] == -1) {
                steps[r][c] = steps[row][column] + 1;
                cells.push({r, c});
            }
        }
    }
    return steps;
}

void swim(Board& board, Turtle& turtle, int turn) {
    int size = board.size();
    // Lift the turtle off the board, so that the search can reach its cell.
    board[turtle.row][turtle.column] = WATER;
    Board steps = distances(board);
    int remaining = steps[turtle.row][turtle.column];
    if (remaining != -1) {
        for (auto& side : SIDES) {
            int r = turtle.row + side[0], c = turtle.column + side[1];
            if (0 <= r && r < size && 0 <= c && c < size && steps[r][c] == remaining - 1) {
                turtle.row = r;
                turtle.column = c;
                break;
            }
        }
    }
    if (remaining == 1) {
        turtle.swimming = false;
        turtle.arrival = turn;
    } else {
        board[turtle.row][turtle.column] = TURTLE;
    }
}

void charge(vector<Volcano>& volcanoes) {
    for (Volcano& volcano : volcanoes) volcano.pressure += 10;
}

void radiate(const Board& board, Board& heat, const Volcano& volcano) {
    int size = board.size();
    heat[volcano.row][volcano.column] += volcano.limit;
    for (auto& side : SIDES) {
        int r = volcano.row + side[0], c = volcano.column + side[1];
        int amount = volcano.limit;
        while (0 <= r && r < size && 0 <= c && c < size && board[r][c] != CORAL) {
            amount /= 2;
            heat[r][c] += amount;
            r += side[0];
            c += side[1];
        }
    }
}

// This turn's heat. Go through the volcanoes until a whole pass sets none off.
Board erupt(const Board& board, vector<Volcano>& volcanoes) {
    int size = board.size();
    Board heat(size, vector<int>(size, 0));
    bool again = true;
    while (again) {
        again = false;
        for (Volcano& volcano : volcanoes) {
            int total = volcano.pressure + heat[volcano.row][volcano.column];
            if (!volcano.erupted && total >= volcano.limit) {
                volcano.erupted = true;
                radiate(board, heat, volcano);
                again = true;
            }
        }
    }
    return heat;
}

void settle(Board& board, const Board& heat, vector<Turtle>& turtles, vector<Volcano>& volcanoes) {
    for (Turtle& turtle : turtles) {
        if (turtle.swimming && heat[turtle.row][turtle.column] >= 20) {
            turtle.swimming = false;
            board[turtle.row][turtle.column] = FOSSIL;
        }
    }
    for (Volcano& volcano : volcanoes) {
        if (volcano.erupted) {
            volcano.pressure = 0;
            volcano.erupted = false;
        }
    }
}

int main() {
    int size, turtle_count, volcano_count;
    cin >> size >> turtle_count >> volcano_count;
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    vector<Turtle> turtles(turtle_count);
    for (Turtle& turtle : turtles) {
        cin >> turtle.row >> turtle.column;
        board[turtle.row][turtle.column] = TURTLE;
    }
    vector<Volcano> volcanoes(volcano_count);
    for (Volcano& volcano : volcanoes) cin >> volcano.row >> volcano.column >> volcano.limit;
    for (int turn = 1; turn <= 100; turn++) {
        for (Turtle& turtle : turtles) {
            if (turtle.swimming) swim(board, turtle, turn);
        }
        charge(volcanoes);
        Board heat = erupt(board, volcanoes);
        settle(board, heat, turtles, volcanoes);
    }
    for (Turtle& turtle : turtles) cout << turtle.arrival << '\n';
}
