// Every engine and distribution gives libstdc++'s numbers.
#include <algorithm>
#include <cstdio>
#include <iterator>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

template <class G, class D> void draw(G &g, D d, int count = 40) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += (i + 1.0) * d(g);
    printf(" %.10g", sum);
}
template <class G> void engine(const char *name) {
    seed_seq seeds{1, 2, 3};
    G plain, g(42), mixed(seeds);
    plain.discard(300);
    printf("%s %zu %zu %zu", name, (size_t)plain(), (size_t)g(), (size_t)mixed());
    draw(g, uniform_int_distribution<>(-3, 100), 9);
    draw(g, uniform_int_distribution<long>(0, 1L << 50), 9);
    draw(g, uniform_real_distribution<float>(1, 2), 9);
    draw(g, uniform_real_distribution<>(), 9);
    vector<int> cards(10), hand;
    iota(cards.begin(), cards.end(), 0);
    shuffle(cards.begin(), cards.end(), g);
    sample(cards.begin(), cards.end(), back_inserter(hand), 4, g);
    for (int card : hand) printf(" %d", card);
    printf(" %zu\n", (size_t)g());
}

int main() {
    engine<mt19937>("mt19937");
    engine<mt19937_64>("mt19937_64");
    engine<minstd_rand>("minstd_rand");
    engine<default_random_engine>("default");
    engine<ranlux24>("ranlux24");
    engine<ranlux48_base>("ranlux48_base");
    engine<knuth_b>("knuth_b");
    mt19937 g(7);
    auto row = [&](const char *name, auto... d) { printf("%s", name), (draw(g, d), ...), puts(""); g.seed(7); };
    row("normal", normal_distribution<>(1, 2), normal_distribution<float>(), lognormal_distribution<>(0, 0.5));
    row("tails", exponential_distribution<>(2), weibull_distribution<>(2, 3), extreme_value_distribution<>(1, 2), cauchy_distribution<>(1, 2));
    row("gamma", gamma_distribution<>(0.5, 2), gamma_distribution<>(3), chi_squared_distribution<>(3));
    row("ratios", fisher_f_distribution<>(3, 5), student_t_distribution<>(4));
    row("trials", bernoulli_distribution(0.3), geometric_distribution<>(0.2), negative_binomial_distribution<>(3, 0.5));
    row("poisson", poisson_distribution<>(3), poisson_distribution<>(12.5), poisson_distribution<>(400));
    row("binomial", binomial_distribution<>(10, 0.7), binomial_distribution<>(50, 0.33), binomial_distribution<>(999, 0.9));
    double ends[] = {0, 1, 4, 6}, weights[] = {1, 3, 2, 5};
    row("weighted", discrete_distribution<>{1, 0, 5, 2}, piecewise_constant_distribution<>(ends, ends + 4, weights),
        piecewise_linear_distribution<>(ends, ends + 4, weights));
    uniform_int_distribution die(1, 6);
    printf("%d %d %d\n", die(g, decltype(die)::param_type(10, 20)), die.min(), die.b());
}
