// Heaters: work out the wind once, then blow, level and cool round by round.

#include <array>
#include <iostream>
#include <set>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Cells = set<pair<int, int>>;
using Walls = vector<vector<array<bool, 4>>>;  // by cell and side: is the way out shut?

const int RIGHT = 0, LEFT = 1, UP = 2, DOWN = 3;  // a heater's number, less 1
const int STEPS[4][2] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
const int ASIDES[4][2] = {{UP, DOWN}, {UP, DOWN}, {RIGHT, LEFT}, {RIGHT, LEFT}};
const int WATCHED = 5;

Walls outer_walls(int rows, int columns) {
    Walls walls(rows);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            walls[r].push_back({{c == columns - 1, c == 0, r == 0, r == rows - 1}});
        }
    }
    return walls;
}

void add_wall(Walls& walls, int row, int column, int edge) {
    if (edge == 0) {
        walls[row][column][UP] = walls[row - 1][column][DOWN] = true;
    } else {
        walls[row][column][RIGHT] = walls[row][column + 1][LEFT] = true;
    }
}

void add_wind(Board& gain, const Walls& walls, int row, int column, int facing) {
    int down = STEPS[facing][0], right = STEPS[facing][1];
    Cells front;  // a set: two routes to a cell warm it once
    front.insert({row + down, column + right});
    for (int strength = 5; strength > 0; strength--) {
        Cells starts = front;  // where the wind stands after a step aside, or none
        for (auto cell : front) {
            int r = cell.first, c = cell.second;
            gain[r][c] += strength;
            for (int side : ASIDES[facing]) {
                if (!walls[r][c][side]) starts.insert({r + STEPS[side][0], c + STEPS[side][1]});
            }
        }
        front.clear();
        for (auto cell : starts) {
            int r = cell.first, c = cell.second;
            if (!walls[r][c][facing]) front.insert({r + down, c + right});
        }
    }
}

void blow(Board& heat, const Board& gain) {
    int rows = heat.size(), columns = heat[0].size();
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) heat[r][c] += gain[r][c];
    }
}

Board level(const Board& heat, const Walls& walls) {
    int rows = heat.size(), columns = heat[0].size();
    Board after = heat;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            for (int side = 0; side < 4; side++) {
                int r = row + STEPS[side][0], c = column + STEPS[side][1];
                // Only the warmer cell of a pair acts, so the pair counts once.
                if (!walls[row][column][side] && heat[row][column] > heat[r][c]) {
                    int amount = (heat[row][column] - heat[r][c]) / 4;
                    after[row][column] -= amount;
                    after[r][c] += amount;
                }
            }
        }
    }
    return after;
}

void cool(Board& heat) {
    int rows = heat.size(), columns = heat[0].size();
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            bool border = r == 0 || r == rows - 1 || c == 0 || c == columns - 1;
            if (border && heat[r][c] > 0) heat[r][c]--;
        }
    }
}

bool check(const Board& heat, const Board& room, int goal) {
    int rows = room.size(), columns = room[0].size();
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (room[r][c] == WATCHED && heat[r][c] < goal) return false;
        }
    }
    return true;
}

int simulate(const Board& room, const Walls& walls, int goal) {
    int rows = room.size(), columns = room[0].size();
    Board gain(rows, vector<int>(columns));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (0 < room[r][c] && room[r][c] < WATCHED) add_wind(gain, walls, r, c, room[r][c] - 1);
        }
    }
    Board heat(rows, vector<int>(columns));
    for (int rounds = 1; rounds <= 100; rounds++) {
        blow(heat, gain);
        heat = level(heat, walls);
        cool(heat);
        if (check(heat, room, goal)) return rounds;
    }
    return 101;
}

int main() {
    int rows, columns, goal, wall_count;
    cin >> rows >> columns >> goal;
    Board room(rows, vector<int>(columns));
    for (auto& line : room) {
        for (int& value : line) cin >> value;
    }
    Walls walls = outer_walls(rows, columns);
    cin >> wall_count;
    for (int i = 0; i < wall_count; i++) {
        int row, column, edge;
        cin >> row >> column >> edge;
        add_wall(walls, row - 1, column - 1, edge);
    }
    cout << simulate(room, walls, goal) << '\n';
}
