// Microbes by direct simulation: the dish is the only state, and is indexed by x, then y.

#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <utility>
#include <vector>
using namespace std;

struct Cell {
    int x, y;
};

using Dish = vector<vector<int>>;
using Cells = vector<Cell>;

const int EMPTY = 0;
const Cell SIDES[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// The cells of each colony that is in the dish, by its number.
map<int, Cells> colonies(const Dish& dish) {
    int size = dish.size();
    map<int, Cells> found;
    for (int x = 0; x < size; x++) {
        for (int y = 0; y < size; y++) {
            if (dish[x][y] != EMPTY) found[dish[x][y]].push_back({x, y});
        }
    }
    return found;
}

void add(Dish& dish, int number, int x1, int y1, int x2, int y2) {
    for (int x = x1; x < x2; x++) {
        for (int y = y1; y < y2; y++) dish[x][y] = number;
    }
}

bool is_joined(const Dish& dish, int number, const Cells& cells) {
    int size = dish.size();
    set<pair<int, int>> seen = {{cells[0].x, cells[0].y}};
    queue<Cell> waiting;
    waiting.push(cells[0]);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (Cell side : SIDES) {
            int nx = cell.x + side.x, ny = cell.y + side.y;
            bool inside = 0 <= nx && nx < size && 0 <= ny && ny < size;
            if (inside && dish[nx][ny] == number && !seen.count({nx, ny})) {
                seen.insert({nx, ny});
                waiting.push({nx, ny});
            }
        }
    }
    return seen.size() == cells.size();
}

void remove_split(Dish& dish) {
    for (auto& colony : colonies(dish)) {
        if (!is_joined(dish, colony.first, colony.second)) {
            for (Cell cell : colony.second) dish[cell.x][cell.y] = EMPTY;
        }
    }
}

// The cells, shifted so that the smallest x and the smallest y are both 0.
Cells shape_of(const Cells& cells) {
    int left = cells[0].x, bottom = cells[0].y;
    for (Cell cell : cells) {
        left = min(left, cell.x);
        bottom = min(bottom, cell.y);
    }
    Cells shape;
    for (Cell cell : cells) shape.push_back({cell.x - left, cell.y - bottom});
    return shape;
}

bool fits(const Dish& dish, const Cells& shape, int x, int y) {
    int size = dish.size();
    for (Cell cell : shape) {
        int nx = x + cell.x, ny = y + cell.y;
        if (nx >= size || ny >= size || dish[nx][ny] != EMPTY) return false;
    }
    return true;
}

// A colony that fits nowhere is never written, and so is gone.
void put(Dish& dish, int number, const Cells& shape) {
    int size = dish.size();
    for (int x = 0; x < size; x++) {
        for (int y = 0; y < size; y++) {
            if (fits(dish, shape, x, y)) {
                for (Cell cell : shape) dish[x + cell.x][y + cell.y] = number;
                return;
            }
        }
    }
}

Dish transfer(const Dish& dish) {
    map<int, Cells> cells = colonies(dish);
    vector<pair<int, int>> order;
    for (auto& colony : cells) order.push_back({-int(colony.second.size()), colony.first});
    sort(order.begin(), order.end());
    Dish new_dish(dish.size(), vector<int>(dish.size(), EMPTY));
    for (auto& key : order) put(new_dish, key.second, shape_of(cells[key.second]));
    return new_dish;
}

int score(const Dish& dish) {
    int size = dish.size(), total = 0;
    map<int, Cells> cells = colonies(dish);
    for (auto& colony : cells) {
        // Only younger neighbours, so that a pair is counted from one side.
        set<int> touching;
        for (Cell cell : colony.second) {
            for (Cell side : SIDES) {
                int nx = cell.x + side.x, ny = cell.y + side.y;
                if (0 <= nx && nx < size && 0 <= ny && ny < size && dish[nx][ny] > colony.first) {
                    touching.insert(dish[nx][ny]);
                }
            }
        }
        for (int other : touching) total += colony.second.size() * cells[other].size();
    }
    return total;
}

int main() {
    int size, count;
    cin >> size >> count;
    Dish dish(size, vector<int>(size, EMPTY));
    for (int number = 1; number <= count; number++) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        add(dish, number, x1, y1, x2, y2);
        remove_split(dish);
        dish = transfer(dish);
        cout << score(dish) << '\n';
    }
}
