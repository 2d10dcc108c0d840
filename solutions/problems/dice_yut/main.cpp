// Dice Yut by backtracking: number the cells, and give each throw to each piece in turn.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int START = 0, FINISH = 21;
// Cells 1 to 20 are the outer track, 22 to 29 the short cuts, and 30 to 32 the way home.
const int SCORE[] = {
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
// The finish leads to itself, so a move cannot overshoot.
const int NEXT[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
    FINISH, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};

int first_step(int cell) {
    if (cell == 5) return 22;
    if (cell == 10) return 25;
    if (cell == 15) return 27;
    return NEXT[cell];
}

int landing(int cell, int steps) {
    cell = first_step(cell);
    for (int i = 1; i < steps; i++) cell = NEXT[cell];
    return cell;
}

// The most that the remaining throws can score.
int play(const vector<int>& rolls, vector<int>& pieces, int used) {
    if (used == (int)rolls.size()) return 0;
    int best = 0;
    for (int piece = 0; piece < 4; piece++) {
        int cell = pieces[piece];
        if (cell == FINISH) continue;
        int target = landing(cell, rolls[used]);
        if (target == FINISH || count(pieces.begin(), pieces.end(), target) == 0) {
            pieces[piece] = target;
            best = max(best, SCORE[target] + play(rolls, pieces, used + 1));
            pieces[piece] = cell;
        }
        // The pieces after this one are on the start too, and would only repeat its move.
        if (cell == START) break;
    }
    return best;
}

int main() {
    vector<int> rolls(10), pieces(4, START);
    for (int& steps : rolls) cin >> steps;
    cout << play(rolls, pieces, 0) << '\n';
}
