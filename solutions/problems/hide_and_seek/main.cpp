// Hide and Seek by direct simulation, with the seeker's whole route listed beforehand.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

// row and column, from 0
struct Cell {
    int row, column;
};

using Trees = vector<vector<bool>>;

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};  // up, right, down, left

struct Runner {
    int row, column;
    int heading;  // an index of SIDES
};

// The seeker's cells from the centre to the corner and back, with each end once.
vector<Cell> make_lap(int size) {
    int row = size / 2, column = size / 2;
    vector<Cell> path = {{row, column}};
    for (int run = 0; (int)path.size() < size * size; run++) {
        // Runs of 1, 1, 2, 2 and so on; the board cuts the last one short.
        for (int step = 0; step < min(run / 2 + 1, size - 1); step++) {
            row += SIDES[run % 4][0];
            column += SIDES[run % 4][1];
            path.push_back({row, column});
        }
    }
    for (int index = size * size - 2; index > 0; index--) path.push_back(path[index]);
    return path;
}

Cell ahead(const Runner& runner) {
    return {runner.row + SIDES[runner.heading][0], runner.column + SIDES[runner.heading][1]};
}

void flee(vector<Runner>& runners, Cell seeker, int size) {
    for (Runner& runner : runners) {
        if (abs(runner.row - seeker.row) + abs(runner.column - seeker.column) > 3) continue;
        Cell to = ahead(runner);
        if (to.row < 0 || to.row >= size || to.column < 0 || to.column >= size) {
            runner.heading = (runner.heading + 2) % 4;
            to = ahead(runner);
        }
        // One test for the seeker, whether or not the runner has just reversed.
        if (to.row != seeker.row || to.column != seeker.column) {
            runner.row = to.row;
            runner.column = to.column;
        }
    }
}

// The seeker's sight after this turn's step: its own cell first, then two ahead.
vector<Cell> walk(const vector<Cell>& lap, int turn) {
    Cell here = lap[turn % lap.size()], then = lap[(turn + 1) % lap.size()];
    int down = then.row - here.row, right = then.column - here.column;
    vector<Cell> sight;
    for (int steps = 0; steps < 3; steps++) {
        sight.push_back({here.row + down * steps, here.column + right * steps});
    }
    return sight;
}

// The runners who are not found.
vector<Runner> look(const vector<Runner>& runners, const Trees& trees, const vector<Cell>& sight) {
    vector<Runner> left;
    for (const Runner& runner : runners) {
        bool in_sight = false;
        for (Cell cell : sight) {
            if (cell.row == runner.row && cell.column == runner.column) in_sight = true;
        }
        if (!in_sight || trees[runner.row][runner.column]) left.push_back(runner);
    }
    return left;
}

int main() {
    int size, runner_count, tree_count, turns;
    cin >> size >> runner_count >> tree_count >> turns;
    vector<Runner> runners;
    for (int i = 0; i < runner_count; i++) {
        int row, column, heading;
        cin >> row >> column >> heading;
        // The input's 1 and 2 are right and down in SIDES too.
        runners.push_back({row - 1, column - 1, heading});
    }
    Trees trees(size, vector<bool>(size, false));
    for (int i = 0; i < tree_count; i++) {
        int row, column;
        cin >> row >> column;
        trees[row - 1][column - 1] = true;
    }
    vector<Cell> lap = make_lap(size);
    Cell seeker = lap[0];
    int score = 0;
    for (int turn = 1; turn <= turns; turn++) {
        flee(runners, seeker, size);
        vector<Cell> sight = walk(lap, turn);
        seeker = sight[0];
        vector<Runner> left = look(runners, trees, sight);
        score += turn * (runners.size() - left.size());
        runners = left;
    }
    cout << score << '\n';
}
