// Taxi with two breadth-first searches a passenger: one to choose, one for the ride.

#include <iostream>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Trip {
    int row, column, goal_row, goal_column;
};

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const int FAR = 1000000000;  // more than any tank holds

// The steps to every cell, or FAR where no road leads.
Board distances(const Board& board, int row, int column) {
    int size = board.size();
    Board steps(size, vector<int>(size, FAR));
    steps[row][column] = 0;
    queue<pair<int, int>> cells;
    cells.push({row, column});
    while (!cells.empty()) {
        tie(row, column) = cells.front();
        cells.pop();
        for (auto& side : SIDES) {
            int r = row + side[0], c = column + side[1];
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (steps[r][c] != FAR || board[r][c] == 1) continue;
            steps[r][c] = steps[row][column] + 1;
            cells.push({r, c});
        }
    }
    return steps;
}

// Nearest, then topmost, then leftmost.
int choose(const vector<Trip>& waiting, const Board& steps) {
    auto key = [&](Trip it) { return make_tuple(steps[it.row][it.column], it.row, it.column); };
    int best = 0;
    for (int i = 1; i < (int)waiting.size(); i++) {
        if (key(waiting[i]) < key(waiting[best])) best = i;
    }
    return best;
}

int work(const Board& board, int row, int column, vector<Trip> waiting, int fuel) {
    while (!waiting.empty()) {
        Board steps = distances(board, row, column);
        int index = choose(waiting, steps);
        Trip trip = waiting[index];
        waiting.erase(waiting.begin() + index);
        row = trip.goal_row;
        column = trip.goal_column;
        int fetch = steps[trip.row][trip.column];
        int ride = distances(board, trip.row, trip.column)[row][column];
        // This also ends the day if either leg is FAR.
        if (fetch + ride > fuel) return -1;
        fuel -= fetch + ride;
        fuel += 2 * ride;
    }
    return fuel;
}

int main() {
    int size, count, fuel, row, column;
    cin >> size >> count >> fuel;
    Board board(size, vector<int>(size));
    for (auto& line : board) {
        for (int& value : line) cin >> value;
    }
    cin >> row >> column;
    vector<Trip> waiting;
    for (int i = 0; i < count; i++) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        waiting.push_back({a - 1, b - 1, c - 1, d - 1});
    }
    cout << work(board, row - 1, column - 1, waiting, fuel) << '\n';
}
