// Fireballs: move a list of balls onto an empty board, then read the next list off its cells.

#include <iostream>
#include <vector>
using namespace std;

struct Ball {
    int row, column, mass, speed, direction;
};

using Balls = vector<Ball>;
using Board = vector<vector<Balls>>;

const int STEPS[8][2] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

Board move_all(const Balls& balls, int n) {
    Board board(n, vector<Balls>(n));
    for (Ball ball : balls) {
        // Adding n keeps the remainder from being negative.
        ball.row = (ball.row + (STEPS[ball.direction][0] + n) * ball.speed) % n;
        ball.column = (ball.column + (STEPS[ball.direction][1] + n) * ball.speed) % n;
        board[ball.row][ball.column].push_back(ball);
    }
    return board;
}

Balls split(const Balls& met) {
    int total_mass = 0, total_speed = 0, odd = 0, count = met.size();
    for (const Ball& ball : met) {
        total_mass += ball.mass;
        total_speed += ball.speed;
        odd += ball.direction % 2;
    }
    int mass = total_mass / 5, speed = total_speed / count;
    Balls made;
    if (mass == 0) return made;
    int first = odd == 0 || odd == count ? 0 : 1;  // all even or all odd: 0, 2, 4, 6
    for (int direction = first; direction < 8; direction += 2) {
        made.push_back({met[0].row, met[0].column, mass, speed, direction});
    }
    return made;
}

Balls merge_all(const Board& board) {
    Balls balls;
    for (auto& line : board) {
        for (auto& met : line) {
            if (met.size() == 1) {
                balls.push_back(met[0]);
            } else if (met.size() >= 2) {
                for (const Ball& ball : split(met)) balls.push_back(ball);
            }
        }
    }
    return balls;
}

int main() {
    int n, count, turns;
    cin >> n >> count >> turns;
    Balls balls(count);
    for (Ball& ball : balls) {
        cin >> ball.row >> ball.column >> ball.mass >> ball.speed >> ball.direction;
        ball.row--;
        ball.column--;
    }
    for (int turn = 0; turn < turns; turn++) balls = merge_all(move_all(balls, n));
    int total = 0;
    for (const Ball& ball : balls) total += ball.mass;
    cout << total << "\n";
}
