// Knights by direct simulation: find everyone who is pushed, and only then move them.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

struct Step {
    int down, right;
};

const int TRAP = 1, WALL = 2;
const Step STEPS[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};  // up, right, down, left

struct Knight {
    int top, left, height, width, health;
    int lost = 0;
};

// How many cells of this kind the knight would cover after the step.
int count_under(const Board& board, const Knight& knight, Step step, int kind) {
    int top = knight.top + step.down, left = knight.left + step.right;
    int count = 0;
    for (int row = top; row < top + knight.height; row++) {
        for (int column = left; column < left + knight.width; column++) {
            if (board[row][column] == kind) count++;
        }
    }
    return count;
}

bool pushes(const Knight& mover, const Knight& other, Step step) {
    int top = mover.top + step.down, left = mover.left + step.right;
    bool share_rows = top < other.top + other.height && other.top < top + mover.height;
    bool share_columns = left < other.left + other.width && other.left < left + mover.width;
    return share_rows && share_columns;
}

// The movers, with the ordered knight first. Nobody moves yet.
vector<Knight*> gather(vector<Knight>& knights, Knight& ordered, Step step) {
    vector<Knight*> movers = {&ordered};
    // the loop also reaches those appended on the way
    for (size_t i = 0; i < movers.size(); i++) {
        for (Knight& other : knights) {
            bool listed = find(movers.begin(), movers.end(), &other) != movers.end();
            if (other.health > 0 && !listed && pushes(*movers[i], other, step)) {
                movers.push_back(&other);
            }
        }
    }
    return movers;
}

// Move them all, or none. Returns whether they went.
bool move_all(const Board& board, const vector<Knight*>& movers, Step step) {
    for (Knight* mover : movers) {
        if (count_under(board, *mover, step, WALL) > 0) return false;
    }
    for (Knight* mover : movers) {
        mover->top += step.down;
        mover->left += step.right;
    }
    return true;
}

void damage(const Board& board, const vector<Knight*>& movers) {
    for (size_t i = 1; i < movers.size(); i++) {
        int traps = count_under(board, *movers[i], {0, 0}, TRAP);
        movers[i]->health -= traps;
        movers[i]->lost += traps;
    }
}

int main() {
    int size, knight_count, order_count;
    cin >> size >> knight_count >> order_count;
    // A ring of walls stands for the edge, and makes rows and columns count from 1.
    Board board(size + 2, vector<int>(size + 2, WALL));
    for (int row = 1; row <= size; row++) {
        for (int column = 1; column <= size; column++) cin >> board[row][column];
    }
    vector<Knight> knights(knight_count);
    for (Knight& knight : knights) {
        cin >> knight.top >> knight.left >> knight.height >> knight.width >> knight.health;
    }
    for (int i = 0; i < order_count; i++) {
        int number, direction;
        cin >> number >> direction;
        Knight& ordered = knights[number - 1];
        Step step = STEPS[direction];
        if (ordered.health > 0) {
            vector<Knight*> movers = gather(knights, ordered, step);
            if (move_all(board, movers, step)) damage(board, movers);
        }
    }
    int total = 0;
    for (const Knight& knight : knights) {
        if (knight.health > 0) total += knight.lost;
    }
    cout << total << '\n';
}
