// rand() and the common part of <random>, with the sequences of glibc and libstdc++.
#pragma once

// An additive generator: each number is the sum of those 31 and 3 places before it.
struct __rand_state {
    unsigned history[31];
    int at;
    bool is_seeded;
};
__rand_state __rand = {};
void srand(unsigned seed) {
    long word = seed ? (int)seed : 1;
    for (unsigned &x : __rand.history) {
        x = word;
        word = (word * 16807 % 2147483647 + 2147483647) % 2147483647;
    }
    __rand.at = 0;
    __rand.is_seeded = true;
    for (int i = 0; i < 310; i++) rand();
}
int rand() {
    if (!__rand.is_seeded) srand(1);
    int at = __rand.at;
    __rand.at = (at + 1) % 31;
    return (__rand.history[(at + 3) % 31] += __rand.history[at]) >> 1;
}

namespace std {

// The same program must always give the same trace, so the device only counts.
struct random_device {
    unsigned __count = 0;
    unsigned operator()() { return ++__count; }
};
[[shown_by(show_generator)]] struct mt19937 {
    using result_type = size_t;
    unsigned __words[624];
    int __at;
    explicit Self(unsigned x = 5489) { seed(x); }
    void seed(unsigned x) {
        for (int i = __at = 0; i < 624; x = 1812433253 * (x ^ x >> 30) + ++i) __words[i] = x;
    }
    static constexpr size_t min() { return 0; }
    static constexpr size_t max() { return 0xFFFFFFFF; }
    size_t operator()() {
        unsigned &word = __words[__at];
        unsigned x = (word & 0x80000000) | (__words[(__at + 1) % 624] & 0x7FFFFFFF);
        x = word = __words[(__at + 397) % 624] ^ x >> 1 ^ (x & 1) * 0x9908B0DF;
        __at = (__at + 1) % 624;
        x ^= x >> 11;
        x ^= x << 7 & 0x9D2C5680;
        x ^= x << 15 & 0xEFC60000;
        return x ^ x >> 18;
    }
};

// A number from 0 to `most`: by multiplication for up to 32 bits, else in two draws.
size_t __draw(mt19937 &g, size_t most) {
    for (;;) {
        if (most >> 32) {
            size_t high = __draw(g, most >> 32) << 32, x = high + g();
            if (x <= most) return x;
        } else if (size_t x = g() * (most + 1); (unsigned)x >= (1UL << 32) % (most + 1))
            return x >> 32;
    }
}
template <class T> T __fraction(mt19937 &g) {
    T x = g() / T(0x1p32);
    if (sizeof(T) > 4) x = (x + g()) / 0x1p32;
    return x < 1 ? x : 1 - numeric_limits<T>::epsilon() / 2;
}
template <class T = int> struct uniform_int_distribution {
    T __low, __high;
    explicit Self(T low = 0, T high = numeric_limits<T>::max()) : __low(low), __high(high) {}
    T operator()(mt19937 &g) const { return __low + __draw(g, (size_t)__high - __low); }
};
template <class T = double> struct uniform_real_distribution {
    T __low, __high;
    explicit Self(T low = 0, T high = 1) : __low(low), __high(high) {}
    T operator()(mt19937 &g) const { return __fraction<T>(g) * (__high - __low) + __low; }
};
template <class T> auto __make_uniform_int_distribution(T a, T b) { return uniform_int_distribution<T>(a, b); }
template <class T> auto __make_uniform_real_distribution(T a, T b) { return uniform_real_distribution<T>(a, b); }
// The polar method, which makes two numbers at a time.
template <class T = double> struct normal_distribution {
    T __mean, __deviation, __spare = 0;
    bool __has_spare = false;
    explicit Self(T mean = 0, T deviation = 1) : __mean(mean), __deviation(deviation) {}
    T operator()(mt19937 &g) {
        if (!(__has_spare = !__has_spare)) return __spare * __deviation + __mean;
        T x, y, square;
        do {
            x = 2 * __fraction<T>(g) - 1.0;
            y = 2 * __fraction<T>(g) - 1.0;
            square = x * x + y * y;
        } while (square > 1 || square == 0);
        T scale = std::sqrt(-2 * std::log(square) / square);
        __spare = x * scale;
        return y * scale * __deviation + __mean;
    }
};
struct bernoulli_distribution {
    double __chance;
    explicit Self(double chance = 0.5) : __chance(chance) {}
    bool operator()(mt19937 &g) const { return __fraction<double>(g) < __chance; }
};

// libstdc++ takes two positions from each draw while it can.
template <class I> void shuffle(I a, I b, const mt19937 &generator) {
    mt19937 &g = (mt19937 &)generator;
    for (size_t n = b - a, i = 1; i < n; i++) {
        if (n >> 16 || (i == 1 && n % 2 == 0)) {
            std::iter_swap(a + i, a + __draw(g, i));
            continue;
        }
        size_t x = __draw(g, (i + 1) * (i + 2) - 1);
        std::iter_swap(a + i, a + x / (i + 2));
        i++;
        std::iter_swap(a + i, a + x % (i + 1));
    }
}

} // namespace std
