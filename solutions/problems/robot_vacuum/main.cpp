// Robot Vacuum by direct simulation: one pass of the loop for each pass of the rules.

#include <iostream>
#include <vector>
using namespace std;

using Room = vector<vector<int>>;

const int DIRTY = 0, WALL = 1, CLEAN = 2;
// In the input's order, which is clockwise: up, right, down, left.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

bool dirt_nearby(const Room& room, int row, int column) {
    return room[row - 1][column] == DIRTY
        || room[row][column + 1] == DIRTY
        || room[row + 1][column] == DIRTY
        || room[row][column - 1] == DIRTY;
}

int run(Room& room, int row, int column, int heading) {
    int cleaned = 0;
    while (true) {
        if (room[row][column] == DIRTY) {
            room[row][column] = CLEAN;
            cleaned++;
        }
        if (dirt_nearby(room, row, column)) {
            heading = (heading + 3) % 4;  // a quarter turn to the left
            if (room[row + DR[heading]][column + DC[heading]] == DIRTY) {
                row += DR[heading];
                column += DC[heading];
            }
        } else if (room[row - DR[heading]][column - DC[heading]] != WALL) {
            row -= DR[heading];  // backwards; the heading stays
            column -= DC[heading];
        } else {
            return cleaned;
        }
    }
}

int main() {
    int rows, columns, row, column, heading;
    cin >> rows >> columns >> row >> column >> heading;
    Room room(rows, vector<int>(columns));
    for (auto& line : room) {
        for (int& value : line) cin >> value;
    }
    cout << run(room, row, column, heading) << '\n';
}
