// A seat in a reading room: farthest from anyone, then lowest on the map, then leftmost.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

using Room = vector<string>;  // "P" is a person, "." is a free seat

struct Seat {
    int row, column;
    int gap;  // to the nearest person
};

int gap_at(const Room& room, int row, int column) {
    vector<int> gaps;
    for (int r = 0; r < (int)room.size(); r++) {
        for (int c = 0; c < (int)room[r].size(); c++) {
            if (room[r][c] == 'P') gaps.push_back(abs(r - row) + abs(c - column));
        }
    }
    return gaps.empty() ? 0 : *min_element(gaps.begin(), gaps.end());
}

vector<Seat> free_seats(const Room& room) {
    vector<Seat> seats;
    for (int r = 0; r < (int)room.size(); r++) {
        for (int c = 0; c < (int)room[r].size(); c++) {
            if (room[r][c] == '.') seats.push_back({r, c, gap_at(room, r, c)});
        }
    }
    return seats;
}

// Largest gap, largest row, smallest column.
bool priority(const Seat& a, const Seat& b) {
    return make_tuple(-a.gap, -a.row, a.column) < make_tuple(-b.gap, -b.row, b.column);
}

Seat best(const vector<Seat>& seats) {
    return *min_element(seats.begin(), seats.end(), priority);
}

Seat worst(const vector<Seat>& seats) {
    return *max_element(seats.begin(), seats.end(), priority);
}

vector<Seat> best_first(vector<Seat> seats) {
    sort(seats.begin(), seats.end(), priority);
    return seats;
}

Seat best_by_scan(const Room& room) {
    Seat found = {-1, -1, -1};  // worse than any real seat
    for (int row = (int)room.size() - 1; row >= 0; row--) {
        for (int column = 0; column < (int)room[row].size(); column++) {
            int gap = gap_at(room, row, column);
            if (room[row][column] == '.' && gap > found.gap) found = {row, column, gap};
        }
    }
    return found;
}

string shown(const vector<Seat>& seats) {
    string line;
    for (Seat seat : seats) {
        if (!line.empty()) line += " ";
        line += "(" + to_string(seat.row) + ", " + to_string(seat.column) + ")";
    }
    return line;
}

int main() {
    Room room;
    for (string line; cin >> line;) room.push_back(line);
    vector<Seat> seats = free_seats(room);
    if (seats.empty()) {
        cout << "-1\n";
        return 0;
    }
    vector<Seat> first = best_first(seats);
    if (first.size() > 5) first.resize(5);
    cout << shown({best(seats), best_by_scan(room)}) << '\n';
    cout << shown({worst(seats)}) << '\n' << shown(first) << '\n';
}
