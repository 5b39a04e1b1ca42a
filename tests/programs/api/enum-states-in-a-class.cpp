// Enum relationships, observed and queried from a class.
#include <flecs.h>
#include <iomanip>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

enum class QuestState : uint8_t { Offered, Active, Done, Failed };
struct Reward {
    int gold = 0;
    std::vector<std::string> items;
};
struct Requires {};
struct Given {};
std::ostream &operator<<(std::ostream &os, QuestState s) {
    static const char *names[] = {"offered", "active", "done", "failed"};
    return os << names[static_cast<int>(s)];
}
class Journal {
  public:
    explicit Journal(flecs::world &w)
        : world_(w), quests_(w.query_builder<const Reward>().with<QuestState>(flecs::Wildcard).cached().build()) {}
    flecs::entity offer(const std::string &name, Reward r, std::initializer_list<flecs::entity> needs = {}) {
        auto q = world_.entity(name.c_str()).set(std::move(r)).add(QuestState::Offered);
        for (auto n : needs) q.add<Requires>(n);
        return q;
    }
    bool start(flecs::entity q) {
        bool ok = true;
        q.each<Requires>([&ok](flecs::entity need) { ok &= need.has(QuestState::Done); });
        if (ok) q.add(QuestState::Active);
        return ok;
    }
    void print() const {
        quests_.each([](flecs::entity e, const Reward &r) {
            std::cout << std::setw(10) << std::left << e.name() << std::setw(8) << e.get_constant<QuestState>()
                      << r.gold << "g";
            for (auto const &i : r.items) std::cout << ' ' << i;
            std::cout << '\n';
        });
    }

  private:
    flecs::world &world_;
    flecs::query<const Reward> quests_;
};

int main() {
    flecs::world w;
    w.observer()
        .with<QuestState>(flecs::Wildcard)
        .event(flecs::OnAdd)
        .event(flecs::OnRemove)
        .each([](flecs::iter &it, size_t i) {
            std::cout << "  " << it.event().name() << " " << it.entity(i).name() << " "
                      << it.pair(0).second().to_constant<QuestState>() << "\n";
        });
    Journal j(w);
    auto rats = j.offer("Rats", {5, {"tail"}});
    auto wolf = j.offer("Wolf", {.gold = 50, .items = {"pelt", "fang"}}, {rats});
    std::cout << std::boolalpha << j.start(wolf) << j.start(rats) << "\n";
    rats.add(QuestState::Done);
    std::cout << j.start(wolf) << "\n";
    j.print();
    rats.destruct();
    std::cout << wolf.type().str() << "\nEND\n";
}
