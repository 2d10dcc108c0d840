// Fishing King by unfolding: a shark swims straight on into a mirror image of its line.

#include <iostream>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

struct Shark {
    int size, speed, down, right;
};

using Sea = vector<vector<Shark>>;

// smaller than any shark
const Shark EMPTY = {0, 0, 0, 0};
// up, down, right, left
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

int catch_topmost(Sea& sea, int column) {
    for (auto& row : sea) {
        int size = row[column].size;
        if (size > 0) {
            row[column] = EMPTY;
            return size;
        }
    }
    return 0;
}

// A shark's new place and step along its row or column, which has this length.
pair<int, int> swim(int place, int step, int speed, int length) {
    int lap = 2 * (length - 1);
    int unfolded = ((place + step * speed) % lap + lap) % lap;
    if (unfolded < length) return {unfolded, step};
    return {lap - unfolded, -step};  // in the mirror image of the line
}

Sea move_sharks(const Sea& sea) {
    int rows = sea.size(), columns = sea[0].size();
    Sea after(rows, vector<Shark>(columns, EMPTY));  // only sharks that have moved can meet
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Shark shark = sea[row][column];
            if (shark.size == 0) continue;
            int r = row, c = column;
            if (shark.down != 0) {
                tie(r, shark.down) = swim(row, shark.down, shark.speed, rows);
            } else {
                tie(c, shark.right) = swim(column, shark.right, shark.speed, columns);
            }
            if (after[r][c].size < shark.size) after[r][c] = shark;
        }
    }
    return after;
}

int walk_the_shore(Sea sea) {
    int caught = 0, columns = sea[0].size();
    for (int column = 0; column < columns; column++) {
        caught += catch_topmost(sea, column);
        sea = move_sharks(sea);
    }
    return caught;
}

int main() {
    int rows, columns, count;
    cin >> rows >> columns >> count;
    Sea sea(rows, vector<Shark>(columns, EMPTY));
    for (int i = 0; i < count; i++) {
        int row, column, speed, direction, size;
        cin >> row >> column >> speed >> direction >> size;
        sea[row - 1][column - 1] = {size, speed, STEPS[direction - 1][0], STEPS[direction - 1][1]};
    }
    cout << walk_the_shore(sea) << '\n';
}
