// The distributions of <random>. Each draws in libstdc++'s order and rounds where it does, so the numbers are the same.
#pragma once

namespace std {

template <class T = double, class G> T __exponential(G &g) { return -std::log(1 - generate_canonical<T>(g)); }

template <class T = int> struct uniform_int_distribution {
    T __a, __b;
    explicit Self(T a = 0, T b = numeric_limits<T>::max()) : __a(a), __b(b) {}
    template <class G> T operator()(G &g) const {
        if (__b < __a)
            __fail("invalid-argument", nullptr, "the range of a uniform_int_distribution ends before it starts");
        return __a + __draw(g, (size_t)__b - __a);
    }
};
template <class T = double> struct uniform_real_distribution {
    T __a, __b;
    explicit Self(T a = 0, T b = 1) : __a(a), __b(b) {}
    template <class G> T operator()(G &g) const { return generate_canonical<T>(g) * (__b - __a) + __a; }
};
[[members_of(uniform_int_distribution, uniform_real_distribution)]] struct uniform_members {
    T min() const { return __a; }
    T max() const { return __b; }
};

// The polar method, which makes two numbers at a time.
template <class T = double> struct normal_distribution {
    T __mean, __deviation, __spare = 0;
    bool __has_spare = false;
    explicit Self(T mean = 0, T deviation = 1) : __mean(mean), __deviation(deviation) {}
    T mean() const { return __mean; }
    T stddev() const { return __deviation; }
    void reset() { __has_spare = false; }
    void param(const Self &p) { __mean = p.__mean, __deviation = p.__deviation; }
    template <class G> T operator()(G &g) {
        if (!(__has_spare = !__has_spare)) return __spare * __deviation + __mean;
        T x, y, square;
        do {
            x = 2 * generate_canonical<T>(g) - 1.0;
            y = 2 * generate_canonical<T>(g) - 1.0;
            square = x * x + y * y;
        } while (square > 1 || square == 0);
        T scale = std::sqrt(-2 * std::log(square) / square);
        __spare = x * scale;
        return y * scale * __deviation + __mean;
    }
};
template <class T = double> struct lognormal_distribution {
    T __a, __b;
    normal_distribution<T> __normal;
    explicit Self(T m = 0, T s = 1) : __a(m), __b(s) {}
    T m() const { return __a; }
    T s() const { return __b; }
    template <class G> T operator()(G &g) { return std::exp(__b * __normal(g) + __a); }
};
template <class T = double> struct exponential_distribution {
    T __rate;
    explicit Self(T rate = 1) : __rate(rate) {}
    T lambda() const { return __rate; }
    template <class G> T operator()(G &g) const { return __exponential<T>(g) / __rate; }
};
template <class T = double> struct weibull_distribution {
    T __a, __b;
    explicit Self(T a = 1, T b = 1) : __a(a), __b(b) {}
    template <class G> T operator()(G &g) const { return __b * std::pow(__exponential<T>(g), 1 / __a); }
};
template <class T = double> struct extreme_value_distribution {
    T __a, __b;
    explicit Self(T a = 0, T b = 1) : __a(a), __b(b) {}
    template <class G> T operator()(G &g) const { return __a - __b * std::log(__exponential<T>(g)); }
};
template <class T = double> struct cauchy_distribution {
    T __a, __b;
    explicit Self(T a = 0, T b = 1) : __a(a), __b(b) {}
    template <class G> T operator()(G &g) const {
        T u = generate_canonical<T>(g);
        return u == 0.5 ? (*this)(g) : __a + __b * std::tan(numbers::pi_v<T> * u);
    }
};

// Marsaglia and Tsang's method. A shape below 1 is drawn as one more, and scaled down.
template <class T = double> struct gamma_distribution {
    T __a, __b;
    normal_distribution<T> __normal;
    explicit Self(T shape = 1, T scale = 1) : __a(shape), __b(scale) {}
    T alpha() const { return __a; }
    T beta() const { return __b; }
    template <class G> T operator()(G &g) {
        for (T d = (__a < 1 ? __a + 1 : __a) - T(1) / 3;;) {
            T n = __normal(g), v = 1 + 1 / std::sqrt(9 * d) * n;
            if (v <= 0) continue;
            v = v * v * v;
            T u = generate_canonical<T>(g);
            if (u > 1 - 0.0331 * n * n * n * n && std::log(u) > 0.5 * n * n + d * (1.0 - v + std::log(v))) continue;
            return (__a < 1 ? std::pow(generate_canonical<T>(g), 1 / __a) * d : d) * v * __b;
        }
    }
};
template <class T = double> struct chi_squared_distribution {
    gamma_distribution<T> __gamma;
    explicit Self(T n = 1) : __gamma(n / 2) {}
    T n() const { return 2 * __gamma.__a; }
    template <class G> T operator()(G &g) { return 2 * __gamma(g); }
};
template <class T = double> struct fisher_f_distribution {
    gamma_distribution<T> __above, __below;
    explicit Self(T m = 1, T n = 1) : __above(m / 2), __below(n / 2) {}
    template <class G> T operator()(G &g) { return __above(g) * __below.__a / (__below(g) * __above.__a); }
};
template <class T = double> struct student_t_distribution {
    chi_squared_distribution<T> __spread;
    normal_distribution<T> __normal;
    explicit Self(T n = 1) : __spread(n) {}
    T n() const { return __spread.n(); }
    template <class G> T operator()(G &g) { return __normal(g) * std::sqrt(n() / __spread(g)); }
};

struct bernoulli_distribution {
    using T = bool;
    double __chance;
    explicit Self(double chance = 0.5) : __chance(chance) {}
    template <class G> bool operator()(G &g) const { return generate_canonical<double>(g) < __chance; }
};
template <class T = int> struct geometric_distribution {
    double __chance;
    explicit Self(double chance = 0.5) : __chance(chance) {}
    template <class G> T operator()(G &g) const { return __exponential(g) / -::log(1 - __chance); }
};

// A small mean multiplies fractions until the product is too small. A large one takes Devroye's rejection method, whose
// envelope has a half normal curve on each side, three single points and an exponential tail.
template <class T = int> struct poisson_distribution {
    double __mean;
    normal_distribution<> __normal;
    explicit Self(double mean = 1) : __mean(mean) {}
    double mean() const { return __mean; }
    template <class G> T operator()(G &g) {
        T count = 0;
        if (__mean >= 12) return __by_rejection(g, ::floor(__mean));
        for (double left = ::exp(-__mean), product = 1; (product *= generate_canonical<double>(g)) > left;) count++;
        return count;
    }
    template <class G> T __by_rejection(G &g, double mode) {
        double quarter = numbers::pi / 4,
               cut = ::round(std::clamp(::sqrt(2 * mode * ::log(32 * mode / quarter)), 6.0, mode));
        double width = 2 * mode + cut, left = ::sqrt(mode * 2 * quarter),
               sides = left + ::sqrt(quarter * width) * ::exp(1 / width);
        double body = sides + 2 + ::exp(1 / 78.0), all = body + 2 * width * ::exp(-cut / width * (1 + cut / 2)) / cut;
        for (;;) {
            double u = all * generate_canonical<double>(g), e = __exponential(g), x, bound = 0;
            if (u <= sides) {
                double n = ::fabs(__normal(g)), y = 1 + n * ::sqrt(u <= left ? mode : width / 2);
                x = u <= left ? ::floor(-y) : ::ceil(y);
                bound = u <= left ? -n * n / 2 : y * (2 - y) / width;
                if (x < -mode || x > cut) continue;
            } else if (u <= body) {
                x = ::fmin(::ceil(u - sides) - 2, 1);
                bound = (x == 1) / 78.0;
            } else {
                double y = cut + __exponential(g) * 2 * width / cut;
                x = ::ceil(y);
                bound = -cut / width * (1 + y / 2);
            }
            if (bound - e - x * ::log(__mean) <= ::lgamma(mode + 1) - ::lgamma(mode + x + 1)) return mode + x;
        }
    }
};
template <class T = int> struct negative_binomial_distribution {
    gamma_distribution<> __gamma;
    double __chance;
    explicit Self(T k = 1, double chance = 0.5) : __gamma(k, (1 - chance) / chance), __chance(chance) {}
    template <class G> T operator()(G &g) { return poisson_distribution<T>(__gamma(g))(g); }
};

// Successes are counted by their waiting times. When many are expected, Devroye's rejection method first draws those of
// a chance that makes the mean whole.
template <class T = int> struct binomial_distribution {
    T __trials;
    double __chance;
    normal_distribution<> __normal;
    explicit Self(T trials = 1, double chance = 0.5) : __trials(trials), __chance(chance) {}
    T t() const { return __trials; }
    template <class G> T operator()(G &g) {
        double chance = ::fmin(__chance, 1 - __chance), mode = __trials * chance >= 8 ? ::floor(__trials * chance) : 0;
        double used = mode ? mode / __trials : 0, limit = -::log(1 - (chance - used) / (1 - used)), waited = 0;
        T count = mode ? __by_rejection(g, mode, used, 1 - used) : 0;
        while (count < __trials && (waited += __exponential(g) / (__trials - count)) <= limit) count++;
        return __chance > 0.5 ? __trials - count : count;
    }
    template <class G> T __by_rejection(G &g, double mode, double p, double q) {
        // Index 0 is the side above the mode, and 1 the side below. The areas are of two half normals and two tails.
        double quarter = numbers::pi / 4, rest = __trials * q, cut[2], spread[2], area[4];
        for (int i = 0; i < 2; i++) {
            cut[i] = ::round(::fmax(1, ::sqrt(mode * q * ::log(32 * (i ? rest / p : mode / (81 * q)) / quarter))));
            spread[i] = ::sqrt(mode * q) * (1 + cut[i] / (4 * (i ? rest : mode)));
            double twice = 2 * spread[i] * spread[i];
            area[i] = ::exp(i ? 0 : 2 * cut[0] / mode) * spread[i] * ::sqrt(2 * quarter);
            area[i + 2] = ::exp(i ? 0 : cut[0] / rest) * twice / cut[i] * ::exp(-cut[i] * cut[i] / twice);
        }
        for (;;) {
            double u = (area[0] + area[1] + area[2] + area[3]) * generate_canonical<double>(g), y, bound;
            int part = 0;
            while (part < 3 && u > area[part]) u -= area[part++];
            double d = cut[part % 2], s = spread[part % 2];
            if (part < 2) {
                double n = ::fabs(__normal(g));
                if ((y = s * n) >= d) continue;
                bound = (part ? 0 : 2 * d / mode) - n * n / 2;
            } else {
                y = d + 2 * s * s * __exponential(g) / d;
                bound = d * ((part == 2) / (__trials - mode) - y / (2 * s * s));
            }
            double x = ::floor(part % 2 ? -y : y), k = mode + x, e = __exponential(g);
            if (k >= 0 && k <= __trials &&
                bound - e <= ::lgamma(mode + 1) + ::lgamma(__trials - mode + 1) - ::lgamma(k + 1) -
                                 ::lgamma(__trials - k + 1) + x * ::log(p / q))
                return k;
        }
    }
};

template <class T = int> struct discrete_distribution {
    vector<double> __chances = {1}, __sums = {1};
    Self() {}
    Self(initializer_list<double> weights) : Self(weights.begin(), weights.end()) {}
    template <class I> Self(I a, I b) {
        if (a == b) return;
        __chances.assign(a, b);
        __sums.clear();
        double total = std::accumulate(__chances.begin(), __chances.end(), 0.0), sum = 0;
        for (double &chance : __chances) __sums.push_back(sum += chance /= total);
        __sums.back() = 1;
    }
    vector<double> probabilities() const { return __chances; }
    T min() const { return 0; }
    T max() const { return __sums.size() - 1; }
    T __index(double u) const { return std::lower_bound(__sums.begin(), __sums.end(), u) - __sums.begin(); }
    template <class G> T operator()(G &g) const { return max() ? __index(generate_canonical<double>(g)) : 0; }
};

// The density is a straight line over each interval, and level unless `Slopes`.
template <class T, bool Slopes> struct __piecewise {
    vector<T> __ends;
    vector<double> __heights;
    discrete_distribution<> __pieces;
    template <class I, class W> Self(I a, I b, W weight) : __ends(a, b) {
        for (size_t i = !Slopes; i < __ends.size(); i++) __heights.push_back(*weight++);
        vector<double> areas = __heights;
        areas.resize(__ends.size() - 1);
        for (size_t i = 0; Slopes && i < areas.size(); i++) areas[i] = (areas[i] + __heights[i + 1]) / 2 * __width(i);
        __pieces = discrete_distribution<>(areas.begin(), areas.end());
        double total = std::accumulate(areas.begin(), areas.end(), 0.0);
        for (size_t i = 0; i < __heights.size(); i++) __heights[i] /= Slopes ? total : total * __width(i);
    }
    double __width(size_t i) const { return __ends[i + 1] - __ends[i]; }
    vector<T> intervals() const { return __ends; }
    vector<double> densities() const { return __heights; }
    template <class G> T operator()(G &g) const {
        double u = generate_canonical<double>(g);
        int i = __pieces.__index(u);
        double height = __heights[i], slope = Slopes ? (__heights[i + 1] - height) / __width(i) : 0;
        if (i) u -= __pieces.__sums[i - 1];
        return __ends[i] + (slope ? (::sqrt(height * height + 2 * slope * u) - height) / slope : u / height);
    }
};
template <class T = double> using piecewise_constant_distribution = __piecewise<T, false>;
template <class T = double> using piecewise_linear_distribution = __piecewise<T, true>;

[[members_of(uniform_int_distribution, uniform_real_distribution, weibull_distribution, extreme_value_distribution,
             cauchy_distribution)]] struct two_parameter_members {
    T a() const { return __a; }
    T b() const { return __b; }
};
[[members_of(bernoulli_distribution, geometric_distribution, binomial_distribution,
             negative_binomial_distribution)]] struct chance_members {
    double p() const { return __chance; }
};

// A distribution serves as its own param_type. Setting new parameters keeps a normal number that is in hand.
[[members_of(uniform_int_distribution, uniform_real_distribution, exponential_distribution, weibull_distribution,
             extreme_value_distribution, cauchy_distribution, bernoulli_distribution, geometric_distribution,
             discrete_distribution, __piecewise)]] struct stateless_members {
    void reset() {}
    void param(const Self &p) { *this = p; }
};
[[members_of(lognormal_distribution, gamma_distribution, poisson_distribution,
             binomial_distribution)]] struct normal_user_members {
    void reset() { __normal.reset(); }
    void param(Self p) { p.__normal = __normal, *this = p; }
};
[[members_of(uniform_int_distribution, uniform_real_distribution, exponential_distribution, weibull_distribution,
             extreme_value_distribution, cauchy_distribution, bernoulli_distribution, geometric_distribution,
             discrete_distribution, __piecewise, normal_distribution, lognormal_distribution, gamma_distribution,
             poisson_distribution, binomial_distribution)]] struct parameter_members {
    using result_type = T;
    using param_type = Self;
    Self param() const { return *this; }
    template <class G> T operator()(G &g, const Self &p) {
        Self own = *this;
        param(p);
        T x = (*this)(g);
        return param(own), x;
    }
};

template <class T> auto __make_uniform_int_distribution(T a, T b) { return uniform_int_distribution<T>(a, b); }
template <class T> auto __make_uniform_real_distribution(T a, T b) { return uniform_real_distribution<T>(a, b); }
template <class T> auto __make_normal_distribution(T a, T b) { return normal_distribution<T>(a, b); }
template <class T> auto __make_exponential_distribution(T a) { return exponential_distribution<T>(a); }
poisson_distribution<> __make_poisson_distribution(double mean) { return poisson_distribution<>(mean); }
discrete_distribution<> __make_discrete_distribution(initializer_list<double> weights) { return weights; }
template <class I> discrete_distribution<> __make_discrete_distribution(I a, I b) { return {a, b}; }

} // namespace std
