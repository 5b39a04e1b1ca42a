#include <algorithm>
#include <flecs.h>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <unordered_map>
#include <vector>
using namespace std;
struct Name {
    string value;
};
struct Bag {
    vector<string> items;
    map<string, int> counts;
};
struct Own {
    unique_ptr<int> p;
};
struct Sh {
    shared_ptr<int> p;
};
struct Cb {
    function<void(flecs::entity)> f;
};
struct Kids {
    vector<flecs::entity> v;
    optional<flecs::entity> best;
    deque<int> d;
};
struct T {};
int main() {
    flecs::world w;
    auto a = w.entity("A").set<Name>({"alpha"}).set<Bag>({{"x", "y"}, {{"k", 1}}});
    auto b = w.entity("B").set(Name{"a very long name that is not short"});
    a.add<T>();
    b.add<Bag>();
    b.get_mut<Bag>().items.push_back("z");
    b.ensure<Bag>().counts["q"]++;
    a.set<Own>({make_unique<int>(4)});
    a.remove<T>();
    auto sp = make_shared<int>(1);
    a.set<Sh>({sp});
    auto c = w.entity("C").set<Sh>({sp});
    cout << sp.use_count();
    c.destruct();
    cout << sp.use_count() << *a.get<Own>().p << "\n";
    w.defer([&] {
        b.set<Cb>({[s = string("cap")](flecs::entity e) { cout << s << e.name() << "\n"; }});
        b.set<Name>({"deferred"});
    });
    b.get<Cb>().f(a);
    w.each([](flecs::entity e, const Name &n, Bag &g) {
        cout << left << setw(4) << e.name() << setw(10) << n.value << g.items.size() << g.counts.begin()->first << "\n";
    });
    vector<flecs::entity> es{b, a};
    sort(es.begin(), es.end());
    cout << es[0].name() << (find(es.begin(), es.end(), b) != es.end());
    sort(es.begin(), es.end(),
         [](flecs::entity x, flecs::entity y) { return string(x.name()) > string(y.name().c_str()); });
    cout << es[0].name();
    map<flecs::entity, int> m;
    m[a] = 1;
    m[b]++;
    set<flecs::entity> s{a, b, a};
    unordered_map<flecs::entity_t, string> um;
    um[a] = a.name();
    um[b.id()] = b.path().c_str();
    map<string, flecs::entity> by;
    by[a.name().c_str()] = a;
    by.emplace("B", b);
    cout << m.size() << s.size() << um[a] << um.at(b) << by["A"].name() << by["zz"].is_valid() << "\n";
    string str = "n:";
    str += a.name();
    str.append(b.name());
    str = str + a.name().c_str();
    string direct(a.name());
    string_view sv = a.name().c_str();
    ostringstream os;
    os << a.type().str() << a.name();
    vector<string> names;
    names.emplace_back(a.name());
    names.push_back(b.name().c_str());
    cout << str << direct << sv << names[0] << (direct == a.name().c_str()) << (a.name() == "A")
         << !strcmp(a.name(), "A") << strlen(a.name()) << to_string(a.id() > 0) << "\n";
    printf("%s %s %d\n", a.name().c_str(), (const char *)b.name(), (int)a.has<T>());
    auto k = w.entity().set<Kids>({{a, b}, a, {1, 2}});
    auto k2 = k.clone();
    k.destruct();
    cout << k2.get<Kids>().v[1].name() << k2.get<Kids>().best->name() << k2.get<Kids>().d[1] << "\n";
    auto p = w.prefab().set<Name>({"base"});
    auto i = w.entity().is_a(p);
    i.get_mut<Name>().value += "!";
    cout << p.get<Name>().value << i.get<Name>().value << "\n";
    w.set<Bag>({});
    w.get_mut<Bag>().items = {"s"};
    w.entity().set<string>("str").add<vector<int>>().get([](const string &s) { cout << s; });
    function<void(flecs::entity, int)> walk = [&](flecs::entity e, int d) {
        cout << string(d, '-') << e.name();
        e.children([&](flecs::entity c) { walk(c, d + 1); });
    };
    b.child_of(a);
    walk(a, 0);
    function<void(Name &)> fn = [](Name &n) { cout << n.value.size(); };
    w.each(std::move(fn));
    es.erase(remove(es.begin(), es.end(), a), es.end());
    pair<flecs::entity, int> pr{a, 1};
    tuple<flecs::entity, float> tp{b, 1};
    swap(a, b);
    cout << max(a, b).name() << es.size() << get<0>(tp).name() << "\nEND\n";
}
