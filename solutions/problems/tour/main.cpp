// Tour Packages: Dijkstra's algorithm for each start, and a heap with lazy deletion.

#include <functional>
#include <iostream>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

struct Road {
    int neighbour, length;
};

using Roads = vector<vector<Road>>;  // for each city: (neighbour, length)

struct Package {
    int revenue, city;
};

using Offer = pair<int, int>;  // (-profit, id), so that the best is the smallest
using MinHeap = priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>>;

const int UNREACHABLE = 1000000000;  // more than any revenue, so such a trip is simply a loss

struct Agency {
    Roads roads;
    vector<int> distance;
    unordered_map<int, Package> packages;  // by id: all that exist, even at a loss
    MinHeap offers;  // a heap: those with no loss, and some that are gone
};

vector<int> distances_from(const Roads& roads, int start) {
    vector<int> distance(roads.size(), UNREACHABLE);
    distance[start] = 0;
    MinHeap waiting;
    waiting.push({0, start});
    while (!waiting.empty()) {
        int so_far = waiting.top().first, city = waiting.top().second;
        waiting.pop();
        if (so_far > distance[city]) {
            continue;  // a shorter route was found after this one was pushed
        }
        for (Road road : roads[city]) {
            if (so_far + road.length < distance[road.neighbour]) {
                distance[road.neighbour] = so_far + road.length;
                waiting.push({so_far + road.length, road.neighbour});
            }
        }
    }
    return distance;
}

Agency build() {
    int city_count, road_count;
    cin >> city_count >> road_count;
    Roads roads(city_count);
    for (int i = 0; i < road_count; i++) {
        int u, v, length;
        cin >> u >> v >> length;
        roads[u].push_back({v, length});
        roads[v].push_back({u, length});
    }
    return {roads, distances_from(roads, 0), {}, MinHeap()};
}

void offer(Agency& agency, int package_id) {
    Package package = agency.packages[package_id];
    int profit = package.revenue - agency.distance[package.city];
    if (profit >= 0) agency.offers.push({-profit, package_id});
}

void add(Agency& agency, int package_id, int revenue, int city) {
    agency.packages[package_id] = {revenue, city};
    offer(agency, package_id);
}

// Its offer stays in the heap, and is thrown away when it comes to the top.
void cancel(Agency& agency, int package_id) {
    agency.packages.erase(package_id);
}

int sell(Agency& agency) {
    while (!agency.offers.empty()) {
        Offer best = agency.offers.top();
        agency.offers.pop();
        int package_id = best.second;
        if (agency.packages.count(package_id)) {
            agency.packages.erase(package_id);
            return package_id;
        }
    }
    return -1;
}

// Any profit may have changed, so the heap is made anew.
void move_start(Agency& agency, int start) {
    agency.distance = distances_from(agency.roads, start);
    agency.offers = MinHeap();
    for (const auto& entry : agency.packages) offer(agency, entry.first);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int command_count, code;
    cin >> command_count;
    cin >> code;  // the first command is always 100
    Agency agency = build();
    for (int i = 1; i < command_count; i++) {
        int package_id, revenue, city;
        cin >> code;
        if (code == 200) {
            cin >> package_id >> revenue >> city;
            add(agency, package_id, revenue, city);
        } else if (code == 300) {
            cin >> package_id;
            cancel(agency, package_id);
        } else if (code == 400) {
            cout << sell(agency) << '\n';
        } else {
            cin >> city;
            move_start(agency, city);
        }
    }
}
