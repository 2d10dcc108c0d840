// Districts by brute force: make every split, and flood each district to see that it is whole.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

using Graph = vector<vector<int>>;  // each area's neighbours
using Split = vector<int>;  // each area's district, 0 or 1

const int NO_SPLIT = 1000000000;

void flood(const Graph& graph, const Split& split, vector<bool>& seen, int area) {
    seen[area] = true;
    for (int neighbour : graph[area]) {
        if (!seen[neighbour] && split[neighbour] == split[area]) {
            flood(graph, split, seen, neighbour);
        }
    }
}

// Each district must be one piece: an empty one has none, and a broken one has more.
bool is_legal(const Graph& graph, const Split& split) {
    int areas = graph.size();
    vector<bool> seen(areas, false);
    int pieces[2] = {0, 0};
    for (int area = 0; area < areas; area++) {
        if (!seen[area]) {
            flood(graph, split, seen, area);
            pieces[split[area]]++;
        }
    }
    return pieces[0] == 1 && pieces[1] == 1;
}

int difference(const vector<int>& people, const Split& split) {
    int areas = people.size();
    int totals[2] = {0, 0};
    for (int area = 0; area < areas; area++) totals[split[area]] += people[area];
    return abs(totals[0] - totals[1]);
}

// The smallest difference over all ways to assign the areas from this one on.
int assign(const Graph& graph, const vector<int>& people, Split& split, int area) {
    int areas = graph.size();
    if (area == areas) return is_legal(graph, split) ? difference(people, split) : NO_SPLIT;
    int best = NO_SPLIT;
    for (int district = 0; district < 2; district++) {
        split[area] = district;
        best = min(best, assign(graph, people, split, area + 1));
    }
    return best;
}

int main() {
    int areas;
    cin >> areas;
    vector<int> people(areas);
    for (int& population : people) cin >> population;
    Graph graph(areas);
    for (auto& neighbours : graph) {
        int count;
        cin >> count;
        while (count--) {
            int neighbour;
            cin >> neighbour;
            neighbours.push_back(neighbour - 1);
        }
    }
    Split split(areas, 0);
    // Swapping the districts changes nothing, so the first area stays in district 0.
    int best = assign(graph, people, split, 1);
    cout << (best == NO_SPLIT ? -1 : best) << '\n';
}
