// Pictures by breadth-first search: from each painted cell not yet seen, visit all that join it.

#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

using Sheet = vector<vector<int>>;
using Seen = vector<vector<bool>>;

struct Cell {
    int row, column;
};

const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};  // up, down, left, right

// Mark the whole picture around the start as seen, and return its area.
int fill(const Sheet& sheet, Seen& seen, int start_row, int start_column) {
    int rows = sheet.size(), columns = sheet[0].size();
    seen[start_row][start_column] = true;
    deque<Cell> queue;
    queue.push_back({start_row, start_column});
    int area = 0;
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop_front();
        area++;
        for (auto& side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            bool inside = 0 <= r && r < rows && 0 <= c && c < columns;
            if (inside && sheet[r][c] == 1 && !seen[r][c]) {
                seen[r][c] = true;  // now, so that no other cell queues it again
                queue.push_back({r, c});
            }
        }
    }
    return area;
}

vector<int> areas_of(const Sheet& sheet) {
    int rows = sheet.size(), columns = sheet[0].size();
    Seen seen(rows, vector<bool>(columns));
    vector<int> areas;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (sheet[row][column] == 1 && !seen[row][column]) {
                areas.push_back(fill(sheet, seen, row, column));
            }
        }
    }
    return areas;
}

int main() {
    int rows, columns;
    cin >> rows >> columns;
    Sheet sheet(rows, vector<int>(columns));
    for (auto& line : sheet) {
        for (int& value : line) cin >> value;
    }
    vector<int> areas = areas_of(sheet);
    int largest = 0;
    for (int area : areas) largest = max(largest, area);
    cout << areas.size() << '\n' << largest << '\n';
}
