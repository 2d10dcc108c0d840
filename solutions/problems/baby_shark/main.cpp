// Baby Shark by a search that spreads ring by ring, and stops at the first ring with food.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Sea = vector<vector<int>>;

struct Cell {
    int row, column;

    bool operator<(const Cell& other) const {
        return row != other.row ? row < other.row : column < other.column;
    }
};

// the seconds it takes to get there, and the place
struct Meal {
    int seconds;
    Cell place;
};

const int SHARK = 9, NEVER = -1;
const int STEPS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

Meal next_meal(const Sea& sea, Cell shark, int size) {
    int side = sea.size();
    vector<vector<bool>> seen(side, vector<bool>(side));
    seen[shark.row][shark.column] = true;
    vector<Cell> ring = {shark};
    for (int seconds = 0; !ring.empty(); seconds++) {
        vector<Cell> food;
        for (Cell cell : ring) {
            int fish = sea[cell.row][cell.column];
            if (0 < fish && fish < size) food.push_back(cell);
        }
        // the topmost, then the leftmost
        if (!food.empty()) return {seconds, *min_element(food.begin(), food.end())};
        vector<Cell> next_ring;
        for (Cell cell : ring) {
            for (auto& step : STEPS) {
                int r = cell.row + step[0], c = cell.column + step[1];
                bool inside = 0 <= r && r < side && 0 <= c && c < side;
                if (inside && !seen[r][c] && sea[r][c] <= size) {
                    seen[r][c] = true;
                    next_ring.push_back({r, c});
                }
            }
        }
        ring = next_ring;
    }
    return {NEVER, shark};
}

int hunt(Sea& sea, Cell shark) {
    sea[shark.row][shark.column] = 0;  // the 9 only marks the start; it is not a fish
    int size = 2, eaten = 0, clock = 0;
    while (true) {
        Meal meal = next_meal(sea, shark, size);
        if (meal.seconds == NEVER) return clock;
        shark = meal.place;
        sea[shark.row][shark.column] = 0;
        clock += meal.seconds;
        eaten++;
        if (eaten == size) {
            size++;
            eaten = 0;
        }
    }
}

int main() {
    int side;
    cin >> side;
    Sea sea(side, vector<int>(side));
    Cell shark = {0, 0};
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            cin >> sea[row][column];
            if (sea[row][column] == SHARK) shark = {row, column};
        }
    }
    cout << hunt(sea, shark) << '\n';
}
