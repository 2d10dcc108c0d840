// Gift Factory 2: linked lists in arrays, which only `take` and `put` ever change.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// gifts that are off the belts: (first, last, how many)
struct Run {
    int first, last, size;
};

const int NONE = -1;  // no gift; it is also what the two questions want for one

struct Factory {
    // By gift: its neighbours.
    vector<int> prev, next;
    // By belt: its two ends and its length.
    vector<int> front, back, count;

    Factory(int belts, int gifts)
        : prev(gifts + 1, NONE), next(gifts + 1, NONE),
          front(belts + 1, NONE), back(belts + 1, NONE), count(belts + 1, 0) {}
};

// Places count from 1. The last needs no walk, and that keeps command 200 quick.
int gift_at(const Factory& factory, int belt, int place) {
    if (place == factory.count[belt]) return factory.back[belt];
    int gift = factory.front[belt];
    for (int i = 1; i < place; i++) gift = factory.next[gift];
    return gift;
}

Run take(Factory& factory, int belt, int size) {
    if (size == 0) return {NONE, NONE, 0};
    int first = factory.front[belt], last = gift_at(factory, belt, size);
    int rest = factory.next[last];
    if (rest == NONE) {
        factory.back[belt] = NONE;
    } else {
        factory.prev[rest] = NONE;
    }
    factory.front[belt] = rest;
    factory.count[belt] -= size;
    return {first, last, size};
}

void put(Factory& factory, int belt, Run run) {
    if (run.size == 0) return;
    int rest = factory.front[belt];
    factory.next[run.last] = rest;
    if (rest == NONE) {
        factory.back[belt] = run.last;
    } else {
        factory.prev[rest] = run.last;
    }
    factory.front[belt] = run.first;
    factory.count[belt] += run.size;
}

Factory build() {
    int belts, gifts;
    cin >> belts >> gifts;
    Factory factory(belts, gifts);
    vector<int> homes(gifts);
    for (int& home : homes) cin >> home;
    // Each goes to the front, so the largest must go first.
    for (int gift = gifts; gift > 0; gift--) put(factory, homes[gift - 1], {gift, gift, 1});
    return factory;
}

int move_all(Factory& factory, int a, int b) {
    put(factory, b, take(factory, a, factory.count[a]));
    return factory.count[b];
}

// Take both before putting either.
int swap_fronts(Factory& factory, int a, int b) {
    Run from_a = take(factory, a, min(1, factory.count[a]));
    Run from_b = take(factory, b, min(1, factory.count[b]));
    put(factory, a, from_b);
    put(factory, b, from_a);
    return factory.count[b];
}

int move_half(Factory& factory, int a, int b) {
    put(factory, b, take(factory, a, factory.count[a] / 2));
    return factory.count[b];
}

int ask_gift(const Factory& factory, int gift) {
    return factory.prev[gift] + 2 * factory.next[gift];
}

int ask_belt(const Factory& factory, int belt) {
    return factory.front[belt] + 2 * factory.back[belt] + 3 * factory.count[belt];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int command_count, code;
    cin >> command_count;
    cin >> code;  // the first command is always 100
    Factory factory = build();
    for (int i = 1; i < command_count; i++) {
        int a, b;
        cin >> code >> a;
        if (code <= 400) cin >> b;
        if (code == 200) {
            cout << move_all(factory, a, b) << '\n';
        } else if (code == 300) {
            cout << swap_fronts(factory, a, b) << '\n';
        } else if (code == 400) {
            cout << move_half(factory, a, b) << '\n';
        } else if (code == 500) {
            cout << ask_gift(factory, a) << '\n';
        } else {
            cout << ask_belt(factory, a) << '\n';
        }
    }
}
