// Class templates: members defined outside, specialisations, deduction, and their names as components.
#include <flecs.h>
#include <cstdio>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

template <typename T, int N = 2> class Pool;
template <typename T, int N> class Pool {
  public:
    using Item = T;
    struct Slot { T item; bool used; };
    Pool();
    ~Pool();
    Item &add(const T &item);
    template <typename F> void each(F f) const;
    bool operator!() const;
    static int made;
    friend int size_of(const Pool &pool) { return pool.count; }
    template <typename U> friend struct Peek;
  private:
    Slot slots[N];
    int count;
};
template <typename U, int M> Pool<U, M>::Pool() : slots{}, count{0} { made++; }
template <typename T, int N> Pool<T, N>::~Pool() { printf("pool of %d ends\n", N); }
template <typename T, int N> typename Pool<T, N>::Item &Pool<T, N>::add(const T &x) { return slots[count++].item = x; }
template <typename T, int N> template <typename G> void Pool<T, N>::each(G g) const {
    for (int i = 0; i < count; i++) g(slots[i].item);
}
template <typename T, int N> bool Pool<T, N>::operator!() const { return !count; }
template <typename T, int N> int Pool<T, N>::made = 10;
template <typename U> struct Peek { static int count(const U &u) { return u.count; } };

template <typename A, typename B> struct Which { static const char *name() { return "any"; } };
template <typename A, typename B> struct Which<A *, B> { static const char *name() { return "pointer"; } };
template <typename A> struct Which<A *, A> { static const char *name(); };
template <> struct Which<int, int> { static const char *name(); };
template <typename A> const char *Which<A *, A>::name() { return "pointer to it"; }
const char *Which<int, int>::name() { return "ints"; }

template <typename T, typename = void> struct HasUpdate : std::false_type {};
template <typename T> struct HasUpdate<T, std::void_t<decltype(std::declval<T>().update())>> : std::true_type {};
template <int N> struct Fib { enum { value = Fib<N - 1>::value + Fib<N - 2>::value }; };
template <> struct Fib<0> { enum { value = 0 }; };
template <> struct Fib<1> { enum { value = 1 }; };
template <typename... Ts> struct List { static constexpr int size = sizeof...(Ts); };
template <typename L> struct First;
template <typename H, typename... Ts> struct First<List<H, Ts...>> { using type = H; };

template <typename Derived> struct Actor { void act() { static_cast<Derived *>(this)->update(); } };
struct Guard : Actor<Guard> { void update() { puts("guard"); } };
template <typename T> struct Box { T value; void show() { puts("a box"); } };
template <> void Box<char>::show() { printf("box of %c\n", value); }
template <typename T> struct Crate : Box<T> { T get() const { return this->value; } };
template <typename T> struct Range { T low, high; Range(T a, T b) : low(a), high(b) {} };
template <template <typename> class Holder> int hold() { return sizeof(Holder<double>); }
template <typename T> using Grid = std::vector<std::vector<T>>;

struct Cell { int x, y; bool operator==(const Cell &) const = default; };
namespace std {
template <> struct hash<Cell> { size_t operator()(const Cell &c) const { return c.x * 31 + c.y; } };
}

enum class Team { Red, Blue };
namespace game { template <typename T> struct Stat { T value; }; struct Mana { int left; }; }
template <Team T, bool Alive> struct Member {};
template <typename T> struct Events {
    Events(flecs::world &world) {
        world.system<const T>().each([](flecs::entity e, const T &) { printf("%s has it\n", e.name().c_str()); });
    }
};

int main() {
    {
        Pool<std::string> words;
        Pool<int, 3> numbers, more;
        words.add("one") += "!";
        words.each([](const std::string &s) { puts(s.c_str()); });
        printf("%d %d %d %d %d\n", Pool<std::string>::made, Pool<int, 3>::made, size_of(words), !more, Peek<Pool<int, 3>>::count(numbers));
    }
    printf("%s, %s, %s, %s\n", Which<int, char>::name(), Which<int *, char>::name(), Which<int *, int>::name(), Which<int, int>::name());
    printf("%d %d %d %d %zu\n", HasUpdate<Guard>::value, HasUpdate<int>::value, Fib<20>::value, List<int, char>::size, sizeof(First<List<short, int>>::type));
    Guard().act();
    Box{1}.show();
    Box<char>{'x'}.show();
    Range range(1.5, 2.5);
    Grid<int> grid(2, std::vector<int>(3, 7));
    printf("%d %.1f %d %d\n", Crate<int>{{4}}.get(), range.high, hold<Box>(), grid[1][2]);
    std::unordered_map<Cell, int> seen;
    seen[{1, 2}] += 5;
    printf("%d\n", seen.at(Cell{1, 2}));

    flecs::world world;
    Events<game::Stat<float>> events(world);
    auto e = world.entity("e").set<game::Stat<float>>({1}).set<Box<game::Stat<game::Mana>>>({}).add<Member<Team::Blue, true>>().add<List<int, Cell>>();
    puts(e.type().str().c_str());
    puts(world.component<Box<game::Stat<game::Mana>>>().symbol().c_str());
    world.progress();
}
