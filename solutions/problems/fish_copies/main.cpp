// Fish Copies by counting: fish with the same cell and direction are one number.

#include <iostream>
#include <numeric>
#include <set>
#include <utility>
#include <vector>
using namespace std;

using Fish = vector<vector<vector<int>>>;  // how many there are, by row, column and direction
using Rounds = vector<vector<int>>;        // the last round in which each cell smells
using Cell = pair<int, int>;

// Clockwise from the left, as in the input.
const int SWIMS[8][2] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};
// The shark's order: up, left, down, right.
const int STEPS[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

Fish no_fish() {
    return Fish(4, vector<vector<int>>(4, vector<int>(8, 0)));
}

bool inside(int row, int column) {
    return 0 <= row && row < 4 && 0 <= column && column < 4;
}

int sum(const vector<int>& numbers) {
    return accumulate(numbers.begin(), numbers.end(), 0);
}

Fish swim(const Fish& fish, Cell shark, const Rounds& smelly_until, int now) {
    Fish moved = no_fish();
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            for (int direction = 0; direction < 8; direction++) {
                // if all are barred
                int to_row = row, to_column = column, to_direction = direction;
                for (int turns = 0; turns < 8; turns++) {
                    int d = (direction - turns + 8) % 8;
                    int r = row + SWIMS[d][0], c = column + SWIMS[d][1];
                    if (inside(r, c) && Cell(r, c) != shark && smelly_until[r][c] < now) {
                        to_row = r;
                        to_column = c;
                        to_direction = d;
                        break;
                    }
                }
                moved[to_row][to_column][to_direction] += fish[row][column][direction];
            }
        }
    }
    return moved;
}

vector<Cell> choose_path(const Fish& fish, Cell shark) {
    int most = -1;  // so that a path with no fish is still taken
    vector<Cell> best;
    // The three base-4 digits of 0 to 63 are the paths in dictionary order.
    for (int code = 0; code < 64; code++) {
        int r = shark.first, c = shark.second;
        vector<Cell> path;
        for (int step : {code / 16, code / 4 % 4, code % 4}) {
            r += STEPS[step][0];
            c += STEPS[step][1];
            if (inside(r, c)) path.push_back({r, c});
        }
        if (path.size() < 3) continue;
        int caught = 0;
        for (Cell cell : set<Cell>(path.begin(), path.end())) {
            caught += sum(fish[cell.first][cell.second]);
        }
        if (caught > most) {
            most = caught;
            best = path;
        }
    }
    return best;
}

void hunt(Fish& fish, const vector<Cell>& path, Rounds& smelly_until, int now) {
    for (Cell cell : path) {
        int r = cell.first, c = cell.second;
        if (sum(fish[r][c]) > 0) {
            fish[r][c].assign(8, 0);
            smelly_until[r][c] = now + 2;
        }
    }
}

void add_copies(Fish& fish, const Fish& remembered) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            for (int d = 0; d < 8; d++) fish[r][c][d] += remembered[r][c][d];
        }
    }
}

int main() {
    int count, rounds, r, c, d;
    cin >> count >> rounds;
    Fish fish = no_fish();
    for (int i = 0; i < count; i++) {
        cin >> r >> c >> d;
        fish[r - 1][c - 1][d - 1]++;
    }
    cin >> r >> c;
    Cell shark(r - 1, c - 1);
    Rounds smelly_until(4, vector<int>(4, 0));
    for (int now = 1; now <= rounds; now++) {
        Fish remembered = fish;
        fish = swim(remembered, shark, smelly_until, now);
        vector<Cell> path = choose_path(fish, shark);
        hunt(fish, path, smelly_until, now);
        shark = path[2];
        add_copies(fish, remembered);
    }
    int total = 0;
    for (auto& row : fish) {
        for (auto& cell : row) total += sum(cell);
    }
    cout << total << '\n';
}
