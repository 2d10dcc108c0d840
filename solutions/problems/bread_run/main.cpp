// Bread Run by direct simulation: one function for each phase of a minute.

#include <climits>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Flags = vector<vector<bool>>;

struct Cell {
    int row, column;

    bool operator==(const Cell& other) const { return row == other.row && column == other.column; }
};

// up, left, right, down: the order of preference
const int SIDES[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

// Counted from 1 at the shop, so that 0 means closed or out of reach.
Board distances_to(Cell shop, const Flags& closed) {
    int size = closed.size();
    Board distance(size, vector<int>(size, 0));
    distance[shop.row][shop.column] = 1;
    queue<Cell> waiting;
    waiting.push(shop);
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (auto& side : SIDES) {
            int r = cell.row + side[0], c = cell.column + side[1];
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (closed[r][c] || distance[r][c] > 0) continue;
            distance[r][c] = distance[cell.row][cell.column] + 1;
            waiting.push({r, c});
        }
    }
    return distance;
}

void walk(vector<Cell>& people, const vector<Cell>& shops, const Flags& closed) {
    int size = closed.size(), entered = people.size();
    for (int number = 0; number < entered; number++) {
        Cell person = people[number];
        if (person == shops[number]) continue;
        Board distance = distances_to(shops[number], closed);
        // The person's own cell may be closed, so only the neighbours are compared.
        int least = INT_MAX;
        for (auto& side : SIDES) {
            int r = person.row + side[0], c = person.column + side[1];
            if (r < 0 || r >= size || c < 0 || c >= size) continue;
            if (distance[r][c] > 0 && distance[r][c] < least) {
                least = distance[r][c];
                people[number] = {r, c};
            }
        }
    }
}

// Returns how many people have arrived so far.
int close_shops(const vector<Cell>& people, const vector<Cell>& shops, Flags& closed) {
    int arrived = 0, entered = people.size();
    for (int number = 0; number < entered; number++) {
        Cell person = people[number];
        if (person == shops[number]) {
            closed[person.row][person.column] = true;
            arrived++;
        }
    }
    return arrived;
}

void enter(vector<Cell>& people, Cell shop, const vector<Cell>& camps, Flags& closed) {
    Board distance = distances_to(shop, closed);
    // The camps are in reading order, so a tie stays with the topmost, leftmost.
    int least = INT_MAX;
    Cell best = {0, 0};
    for (Cell camp : camps) {
        int length = distance[camp.row][camp.column];
        if (length > 0 && length < least) {
            least = length;
            best = camp;
        }
    }
    people.push_back(best);
    closed[best.row][best.column] = true;
}

int main() {
    int size, count;
    cin >> size >> count;
    vector<Cell> camps;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int value;
            cin >> value;
            if (value == 1) camps.push_back({row, column});
        }
    }
    vector<Cell> shops(count);
    for (Cell& shop : shops) {
        cin >> shop.row >> shop.column;
        shop.row--;
        shop.column--;
    }
    Flags closed(size, vector<bool>(size, false));
    vector<Cell> people;  // only those who have entered
    int minute = 0, arrived = 0;
    while (arrived < count) {
        minute++;
        walk(people, shops, closed);
        arrived = close_shops(people, shops, closed);
        if (minute <= count) enter(people, shops[minute - 1], camps, closed);
    }
    cout << minute << '\n';
}
