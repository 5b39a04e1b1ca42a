// rand() and the engines of <random>, with the sequences of glibc and libstdc++.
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
long random() { return rand(); }
void srandom(unsigned seed) { srand(seed); }
int rand() {
    if (!__rand.is_seeded) srand(1);
    int at = __rand.at;
    __rand.at = (at + 1) % 31;
    return (__rand.history[(at + 3) % 31] += __rand.history[at]) >> 1;
}

namespace std {

// The same program must always give the same trace, so the device only counts.
struct random_device {
    using result_type = unsigned;
    unsigned __count = 0;
    static constexpr unsigned min() { return 0; }
    static constexpr unsigned max() { return -1; }
    double entropy() const { return 0; }
    unsigned operator()() { return ++__count; }
};

struct seed_seq {
    using result_type = unsigned;
    vector<unsigned> __seeds;
    Self() {}
    template <class I> Self(I a, I b) : __seeds(a, b) {}
    template <class T> Self(initializer_list<T> seeds) : Self(seeds.begin(), seeds.end()) {}
    size_t size() const { return __seeds.size(); }

    // The standard's two rounds of mixing: one that adds the seeds in, and one that only stirs.
    template <class I> void generate(I out, I end) const {
        size_t n = end - out, gap = n >= 623 ? 11 : n >= 68 ? 7 : n >= 39 ? 5 : n >= 7 ? 3 : (n - 1) / 2;
        size_t p = (n - gap) / 2, adding = std::max(size() + 1, n);
        std::fill(out, end, 0x8B8B8B8B);
        for (size_t k = 0; n && k < adding + n; k++) {
            auto &own = out[k % n], &near = out[(k + p) % n], &far = out[(k + p + gap) % n];
            unsigned before = out[(k + n - 1) % n], x = k < adding ? own ^ near ^ before : own + near + before;
            x = (x ^ x >> 27) * (k < adding ? 1664525 : 1566083941);
            unsigned y = k >= adding ? x - k % n : x + k % n + (!k ? size() : k <= size() ? __seeds[k - 1] : 0);
            near = unsigned(k < adding ? near + x : near ^ x);
            far = unsigned(k < adding ? far + y : far ^ y);
            own = y;
        }
    }

    // Each number is made of so many words, and the first `skipped` words are not used.
    vector<size_t> __numbers(size_t count, int words, int skipped = 0) const {
        vector<unsigned> all(count * words + skipped);
        generate(all.begin(), all.end());
        vector<size_t> numbers(count);
        for (size_t i = 0; i < count * words; i++) numbers[i / words] |= (size_t)all[skipped + i] << i % words * 32;
        return numbers;
    }
};

template <class T, T A, T C, T M> [[shown_by(show_generator)]] struct linear_congruential_engine {
    static_assert(M <= 1UL << 32, "unsupported|a modulus above 2^32 is not supported here");
    T __state;

    using result_type = T;
    static constexpr T default_seed = 1;
    static constexpr T min() { return !C; }
    static constexpr T max() { return M - 1; }
    void seed(size_t x = 1) { __state = std::max<T>(M ? x % M : x, !C); }
    void seed(const seed_seq &seeds) { seed(seeds.__numbers(1, sizeof(T) > 4 && !M ? 2 : 1, 3)[0]); }
    T operator()() { return __state = M ? ((size_t)A * __state + C) % (M + !M) : A * __state + C; }
};
using minstd_rand0 = linear_congruential_engine<size_t, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<size_t, 48271, 0, 2147483647>;
using default_random_engine = minstd_rand0;

// Each word is twisted when its turn comes, and not all at once, so that no single draw is slow.
template <class Word> [[shown_by(show_generator)]] struct __twister {
    static constexpr bool __wide = sizeof(Word) == 8;
    Word __words[2496 / sizeof(Word)];
    size_t __at;

    using result_type = size_t;
    static constexpr size_t state_size = 2496 / sizeof(Word);
    static constexpr size_t default_seed = 5489;
    static constexpr size_t min() { return 0; }
    static constexpr size_t max() { return Word(-1); }
    void seed(size_t first = 5489) {
        Word x = first, factor = __wide ? 6364136223846793005 : 1812433253;
        for (size_t i = __at = 0; i < state_size; x = factor * (x ^ x >> (__wide ? 62 : 30)) + ++i) __words[i] = x;
    }
    void seed(const seed_seq &seeds) {
        __at = 0;
        seeds.generate((unsigned *)__words, (unsigned *)__words + 624);
    }
    size_t operator()() {
        Word &word = __words[__at], x = (word & ~Word(0x7FFFFFFF)) | (__words[(__at + 1) % state_size] & 0x7FFFFFFF);
        x = word = __words[(__at + (__wide ? 156 : 397)) % state_size] ^ x >> 1 ^
                   (x & 1) * Word(__wide ? 0xB5026F5AA96619E9 : 0x9908B0DF);
        __at = (__at + 1) % state_size;
        if constexpr (__wide) {
            x ^= x >> 29 & 0x5555555555555555;
            x ^= x << 17 & 0x71D67FFFEDA60000;
            x ^= x << 37 & 0xFFF7EEE000000000;
            return x ^ x >> 43;
        } else {
            x ^= x >> 11;
            x ^= x << 7 & 0x9D2C5680;
            x ^= x << 15 & 0xEFC60000;
            return x ^ x >> 18;
        }
    }
};
using mt19937 = __twister<unsigned>;
using mt19937_64 = __twister<size_t>;

// Subtracts with a carry. Of each `Block` numbers, only the first `Used` are given out.
template <int Bits, int Short, int Long, int Block, int Used> [[shown_by(show_generator)]] struct __ranlux {
    size_t __words[Long], __carry, __at;

    using result_type = size_t;
    static constexpr size_t min() { return 0; }
    static constexpr size_t max() { return (1UL << Bits) - 1; }
    void seed(size_t first = 0) {
        linear_congruential_engine<size_t, 40014, 0, 2147483563> source(first ? first : 19780503);
        for (size_t &word : __words) word = source(), word = (Bits > 32 ? word + (source() << 32) : word) & max();
        __carry = !__words[Long - 1], __at = 0;
    }
    void seed(const seed_seq &seeds) {
        vector<size_t> numbers = seeds.__numbers(Long, Bits > 32 ? 2 : 1);
        for (int i = 0; i < Long; i++) __words[i] = numbers[i] & max();
        __carry = !__words[Long - 1], __at = 0;
    }
    size_t operator()() {
        for (;;) {
            size_t x = __words[(__at + Long - Short) % Long] - __words[__at % Long] - __carry;
            __carry = x >> 63;
            __words[__at % Long] = x &= max();
            if (__at++ % Block < Used) return x;
        }
    }
};
using ranlux24_base = __ranlux<24, 10, 24, 1, 1>;
using ranlux48_base = __ranlux<48, 5, 12, 1, 1>;
using ranlux24 = __ranlux<24, 10, 24, 223, 23>;
using ranlux48 = __ranlux<48, 5, 12, 389, 11>;

[[shown_by(show_generator)]] struct knuth_b {
    minstd_rand0 __source;
    size_t __table[257];

    using result_type = size_t;
    static constexpr size_t min() { return 1; }
    static constexpr size_t max() { return 2147483646; }
    template <class... A> void seed(const A &...a) {
        __source.seed(a...);
        for (size_t &x : __table) x = __source();
    }
    size_t operator()() {
        size_t &last = __table[256];
        return last = std::exchange(__table[(last - 1) * 256 / max()], __source());
    }
};

[[members_of(linear_congruential_engine, __twister, __ranlux, knuth_b)]] struct engine_members {
    Self() { seed(); }
    explicit Self(size_t first) { seed(first); }
    explicit Self(const seed_seq &seeds) { seed(seeds); }
    void discard(size_t n) {
        while (n--) (*this)();
    }
    bool operator==(const Self &b) const { return !memcmp(this, &b, sizeof b); }
};

size_t __high_product(size_t a, size_t b) {
    size_t low = unsigned(a), middle = (a >> 32) * unsigned(b) + (low * unsigned(b) >> 32);
    return (a >> 32) * (b >> 32) + (middle >> 32) + ((low * (b >> 32) + unsigned(middle)) >> 32);
}

// A number from 0 to `most`. An engine of 32 or 64 bits is scaled by multiplication, and any other by division.
template <class G> size_t __draw(G &g, size_t most) {
    constexpr size_t range = (size_t)G::max() - G::min();
    for (size_t count = most + 1;;) {
        if (most == range) return g() - G::min();
        if (most > range) {
            size_t high = __draw(g, most / (range + 1 + !~range)) * (range + 1), x = high + (g() - G::min());
            if (x <= most && x >= high) return x;
            continue;
        }
        size_t x = g() - G::min();
        if constexpr (range == 0xFFFFFFFF) {
            if (unsigned(x * count) >= (1UL << 32) % count) return x * count >> 32;
        } else if constexpr (!~range) {
            if (x * count >= -count % count) return __high_product(x, count);
        } else if (x / (range / count) < count) {
            return x / (range / count);
        }
    }
}

template <class T, size_t Bits = 64, class G> T generate_canonical(G &g) {
    constexpr size_t range = (size_t)G::max() - G::min();
    constexpr int each = __whole_bits(range),
                  wanted = Bits < numeric_limits<T>::digits ? Bits : numeric_limits<T>::digits;
    T sum = T(g() - G::min()), scale = range + 1.0;
    for (int bits = each; bits < wanted; bits += each, scale *= range + 1.0) sum += T(g() - G::min()) * scale;
    return sum < scale ? sum / scale : 1 - numeric_limits<T>::epsilon() / 2;
}
constexpr int __whole_bits(size_t most) { return most ? 1 + __whole_bits((most - 1) / 2) : 0; }

// libstdc++ takes two positions from each draw while it can.
template <class I, class G> void shuffle(I a, I b, G &&g) {
    size_t n = b - a, range = (size_t)g.max() - g.min();
    for (size_t i = 1; i < n; i++) {
        if (range / n < n || (i == 1 && n % 2 == 0)) {
            std::iter_swap(a + i, a + __draw(g, i));
            continue;
        }
        size_t x = __draw(g, (i + 1) * (i + 2) - 1);
        std::iter_swap(a + i, a + x / (i + 2));
        i++;
        std::iter_swap(a + i, a + x % (i + 1));
    }
}
template <class I> void random_shuffle(I a, I b) {
    for (long i = 1; i < b - a; i++)
        if (long j = rand() % (i + 1); j != i) std::iter_swap(a + i, a + j);
}

// Each element is taken with the chance that it is still needed, again two to a draw.
template <class I, class O, class G> O sample(I a, I b, O out, size_t n, G &&g) {
    size_t left = std::distance(a, b), second = -1;
    bool pairs = left && ((size_t)g.max() - g.min()) / left >= left;
    for (n = std::min(n, left); n; ++a, left--) {
        size_t x = std::exchange(second, -1);
        if (!~x && pairs && left > 1) {
            x = __draw(g, left * (left - 1) - 1);
            second = x % (left - 1), x /= left - 1;
        } else if (!~x) {
            x = __draw(g, left - 1);
        }
        if (x < n) *out++ = *a, n--;
    }
    return out;
}

} // namespace std
