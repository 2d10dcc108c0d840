// Conveyor Robots: two lists by position, one for the plates and one for the robots on top.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

void turn(vector<int>& plates, vector<char>& robots) {
    rotate(plates.begin(), plates.end() - 1, plates.end());
    robots.pop_back();
    robots.insert(robots.begin(), false);
    robots.back() = false;  // carried to position N
}

void walk(vector<int>& plates, vector<char>& robots) {
    int length = robots.size();
    for (int here = length - 2; here >= 0; here--) {  // the earliest robot is the furthest on
        if (robots[here] && !robots[here + 1] && plates[here + 1] > 0) {
            robots[here] = false;
            robots[here + 1] = true;
            plates[here + 1]--;
        }
    }
    robots.back() = false;  // walked to position N
}

void load(vector<int>& plates, vector<char>& robots) {
    if (plates[0] > 0) {
        robots[0] = true;
        plates[0]--;
    }
}

int main() {
    int length, limit;
    cin >> length >> limit;
    vector<int> plates(2 * length);
    for (int& durability : plates) cin >> durability;
    vector<char> robots(length, false);
    int step = 0;
    while (count(plates.begin(), plates.end(), 0) < limit) {
        step++;
        turn(plates, robots);
        walk(plates, robots);
        load(plates, robots);
    }
    cout << step << "\n";
}
