// Monominodomino with one kind of well: the blue board is a green one with the axes swapped.

#include <iostream>
#include <vector>
using namespace std;

using Well = vector<vector<int>>;  // six rows of four, from the top; 1 for a tile

int tiles_in(const vector<int>& row, int left, int width) {
    int tiles = 0;
    for (int right = 0; right < width; right++) tiles += row[left + right];
    return tiles;
}

// The top two rows are empty, so the block can start with its bottom in row 1.
void drop(Well& well, int left, int width, int height) {
    int bottom = 1;
    while (bottom < 5 && tiles_in(well[bottom + 1], left, width) == 0) bottom++;
    for (int up = 0; up < height; up++) {
        for (int right = 0; right < width; right++) well[bottom - up][left + right] = 1;
    }
}

void remove_row(Well& well, int row) {
    well.erase(well.begin() + row);
    well.insert(well.begin(), vector<int>(4, 0));
}

// From the top down, so that only rows already seen are moved.
int clear(Well& well) {
    int points = 0;
    for (int row = 0; row < 6; row++) {
        if (tiles_in(well[row], 0, 4) == 4) {
            remove_row(well, row);
            points++;
        }
    }
    return points;
}

// Row 0 never holds a tile unless row 1 does.
void push(Well& well) {
    while (tiles_in(well[1], 0, 4) > 0) remove_row(well, 5);
}

int main() {
    int count, score = 0;
    cin >> count;
    Well green(6, vector<int>(4, 0)), blue(6, vector<int>(4, 0));
    for (int i = 0; i < count; i++) {
        int kind, x, y;
        cin >> kind >> x >> y;
        int width = kind == 2 ? 2 : 1;
        int height = kind == 3 ? 2 : 1;
        drop(green, y, width, height);
        drop(blue, x, height, width);
        score += clear(green) + clear(blue);
        push(green);
        push(blue);
    }
    int tiles = 0;
    for (int row = 0; row < 6; row++) {
        tiles += tiles_in(green[row], 0, 4) + tiles_in(blue[row], 0, 4);
    }
    cout << score << '\n' << tiles << '\n';
}
