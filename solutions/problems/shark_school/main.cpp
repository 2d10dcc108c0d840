// Shark School by direct simulation: each student looks at every empty seat.

#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Room = vector<vector<int>>;  // the student in each seat, or 0

struct Cell {
    int row, column;
};

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const int POINTS[5] = {0, 1, 10, 100, 1000};

// How many neighbouring seats hold one of the wanted values.
int count_around(const Room& room, int row, int column, const vector<int>& wanted) {
    int n = room.size(), found = 0;
    for (auto& side : SIDES) {
        int r = row + side[0], c = column + side[1];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        for (int value : wanted) {
            if (room[r][c] == value) found++;
        }
    }
    return found;
}

Cell choose_seat(const Room& room, const vector<int>& liked) {
    int n = room.size();
    Cell seat = {0, 0};
    pair<int, int> best = {-1, -1};  // worse than any seat, even one with nothing round it
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (room[row][column] != 0) continue;
            int friends = count_around(room, row, column, liked);
            int vacant = count_around(room, row, column, {0});
            // Strictly better, so a tie stays with the topmost, leftmost seat.
            if (make_pair(friends, vacant) > best) {
                best = {friends, vacant};
                seat = {row, column};
            }
        }
    }
    return seat;
}

int score(const Room& room, const vector<vector<int>>& likes) {
    int n = room.size(), total = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int student = room[row][column];
            total += POINTS[count_around(room, row, column, likes[student])];
        }
    }
    return total;
}

int main() {
    int n;
    cin >> n;
    Room room(n, vector<int>(n, 0));
    vector<vector<int>> likes(n * n + 1, vector<int>(4));  // by the student's number
    for (int i = 0; i < n * n; i++) {
        int student;
        cin >> student;
        for (int& other : likes[student]) cin >> other;
        Cell seat = choose_seat(room, likes[student]);
        room[seat.row][seat.column] = student;
    }
    cout << score(room, likes) << '\n';
}
