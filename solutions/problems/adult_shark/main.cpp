// Adult Shark as it is stated: move every shark, then count every scent down.

#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Shark {
    int number, row, column, heading;
};

// for each shark and heading, the four directions, best first
using Orders = vector<vector<vector<int>>>;

const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Two passes over the same order: first for no scent, then for the shark's own.
Shark choose(Shark shark, const Orders& orders, const Board& owner) {
    int side = owner.size();
    for (int wanted : {0, shark.number}) {
        for (int direction : orders[shark.number - 1][shark.heading]) {
            int r = shark.row + STEPS[direction][0], c = shark.column + STEPS[direction][1];
            if (0 <= r && r < side && 0 <= c && c < side && owner[r][c] == wanted) {
                return {shark.number, r, c, direction};
            }
        }
    }
    return shark;  // never reached: a shark can always go back
}

vector<Shark> move(const vector<Shark>& sharks, const Orders& orders, const Board& owner) {
    vector<vector<bool>> taken(owner.size(), vector<bool>(owner.size()));
    vector<Shark> moved;
    for (Shark shark : sharks) {
        Shark next = choose(shark, orders, owner);
        if (!taken[next.row][next.column]) {  // otherwise a lower number is there already
            taken[next.row][next.column] = true;
            moved.push_back(next);
        }
    }
    return moved;
}

void fade(Board& owner, Board& strength) {
    int side = owner.size();
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (strength[row][column] > 0) {
                strength[row][column]--;
                if (strength[row][column] == 0) owner[row][column] = 0;
            }
        }
    }
}

void leave_scents(const vector<Shark>& sharks, Board& owner, Board& strength, int k) {
    for (Shark shark : sharks) {
        owner[shark.row][shark.column] = shark.number;
        strength[shark.row][shark.column] = k;
    }
}

int play(vector<Shark> sharks, const Orders& orders, int side, int k) {
    Board owner(side, vector<int>(side)), strength(side, vector<int>(side));
    leave_scents(sharks, owner, strength, k);
    for (int second = 1; second <= 1000; second++) {
        sharks = move(sharks, orders, owner);
        if (sharks.size() == 1) return second;
        fade(owner, strength);
        leave_scents(sharks, owner, strength, k);
    }
    return -1;
}

int main() {
    int side, count, k;
    cin >> side >> count >> k;
    vector<Shark> sharks(count);  // lowest number first
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            int number;
            cin >> number;
            if (number != 0) sharks[number - 1] = {number, row, column, 0};
        }
    }
    for (Shark& shark : sharks) {
        cin >> shark.heading;
        shark.heading--;
    }
    Orders orders(count, vector<vector<int>>(4, vector<int>(4)));
    for (auto& own : orders) {
        for (auto& order : own) {
            for (int& direction : order) {
                cin >> direction;
                direction--;
            }
        }
    }
    cout << play(sharks, orders, side, k) << '\n';
}
