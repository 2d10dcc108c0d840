// Rain Clouds: the water on a board, the clouds in a list, and one loop for each phase.

#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Cell {
    int row, column;
};

struct Order {
    int direction, steps;
};

// From the left, clockwise.
const int WAYS[8][2] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

vector<Cell> drift(vector<Cell> clouds, int way, int steps, int size) {
    for (Cell& cloud : clouds) {
        cloud.row = ((cloud.row + WAYS[way][0] * steps) % size + size) % size;
        cloud.column = ((cloud.column + WAYS[way][1] * steps) % size + size) % size;
    }
    return clouds;
}

void rain(Board& water, const vector<Cell>& clouds) {
    for (Cell cloud : clouds) water[cloud.row][cloud.column]++;
}

void copy_water(Board& water, const vector<Cell>& clouds) {
    int size = water.size();
    for (Cell cloud : clouds) {
        for (int r : {cloud.row - 1, cloud.row + 1}) {
            for (int c : {cloud.column - 1, cloud.column + 1}) {
                if (0 <= r && r < size && 0 <= c && c < size && water[r][c] > 0) {
                    water[cloud.row][cloud.column]++;
                }
            }
        }
    }
}

vector<Cell> form_clouds(Board& water, const vector<Cell>& old) {
    int size = water.size();
    vector<vector<bool>> rained(size, vector<bool>(size));
    for (Cell cloud : old) rained[cloud.row][cloud.column] = true;
    vector<Cell> clouds;
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) {
            if (water[r][c] >= 2 && !rained[r][c]) {
                water[r][c] -= 2;
                clouds.push_back({r, c});
            }
        }
    }
    return clouds;
}

int simulate(Board water, const vector<Order>& moves) {
    int size = water.size();
    vector<Cell> clouds = {{size - 2, 0}, {size - 2, 1}, {size - 1, 0}, {size - 1, 1}};
    for (Order order : moves) {
        clouds = drift(clouds, order.direction - 1, order.steps, size);
        rain(water, clouds);
        copy_water(water, clouds);
        clouds = form_clouds(water, clouds);
    }
    int total = 0;
    for (auto& line : water) {
        for (int amount : line) total += amount;
    }
    return total;
}

int main() {
    int size, count;
    cin >> size >> count;
    Board water(size, vector<int>(size));
    for (auto& line : water) {
        for (int& amount : line) cin >> amount;
    }
    vector<Order> moves(count);
    for (Order& order : moves) cin >> order.direction >> order.steps;
    cout << simulate(water, moves) << '\n';
}
