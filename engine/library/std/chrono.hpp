// <ratio>, <chrono>, and sleeping. Every clock is the simulated one.
#pragma once

// Gives the time after that many more nanoseconds.
[[native(pass_time)]] long __pass_time(long);
template <class R> constexpr auto __literal_ns(R n) { return std::chrono::duration<R, std::nano>(n); }
template <class R> constexpr auto __literal_us(R n) { return std::chrono::duration<R, std::micro>(n); }
template <class R> constexpr auto __literal_ms(R n) { return std::chrono::duration<R, std::milli>(n); }
template <class R> constexpr auto __literal_s(R n) { return std::chrono::duration<R, std::ratio<1>>(n); }
template <class R> constexpr auto __literal_min(R n) { return std::chrono::duration<R, std::ratio<60>>(n); }
template <class R> constexpr auto __literal_h(R n) { return std::chrono::duration<R, std::ratio<3600>>(n); }

namespace std {

constexpr long __gcd(long a, long b) { return b ? __gcd(b, a % b) : a; }
template <long N, long D = 1> struct ratio {
    static constexpr long num = N / __gcd(N, D);
    static constexpr long den = D / __gcd(N, D);
};
using nano = ratio<1, 1000000000>;
using micro = ratio<1, 1000000>;
using milli = ratio<1, 1000>;
using kilo = ratio<1000>;

namespace chrono {

template <class P, class Q>
using __quotient = ratio<(P::num / __gcd(P::num, Q::num)) * (Q::den / __gcd(P::den, Q::den)),
                         (Q::num / __gcd(P::num, Q::num)) * (P::den / __gcd(P::den, Q::den))>;

template <class R, class P = ratio<1>> struct duration {
    R ticks;

    using rep = R;
    using period = P;
    duration() = default;
    template <class S>
    requires(is_integral_v<S> || (is_floating_point_v<S> && is_floating_point_v<R>)) constexpr explicit duration(S n)
        : ticks(n) {}
    template <class S, class Q>
    requires(is_floating_point_v<R> ||
             (is_integral_v<S> && __quotient<Q, P>::den == 1)) constexpr duration(const duration<S, Q> &b)
        : ticks(chrono::duration_cast<Self>(b).ticks) {}
    constexpr R count() const { return ticks; }
    static constexpr Self zero() { return Self(0); }
    static constexpr Self min() { return Self(numeric_limits<R>::lowest()); }
    static constexpr Self max() { return Self(numeric_limits<R>::max()); }
    constexpr Self operator-() const { return Self(-ticks); }
    Self &operator++() { return ++ticks, *this; }
    Self &operator--() { return --ticks, *this; }
    Self &operator+=(const Self &b) { return ticks += b.ticks, *this; }
    Self &operator-=(const Self &b) { return ticks -= b.ticks, *this; }
    Self &operator%=(const Self &b) { return ticks %= b.ticks, *this; }
    Self &operator*=(R n) { return ticks *= n, *this; }
    Self &operator/=(R n) { return ticks /= n, *this; }
};
using nanoseconds = duration<long, nano>;
using microseconds = duration<long, micro>;
using milliseconds = duration<long, milli>;
using seconds = duration<long>;
using minutes = duration<long, ratio<60>>;
using hours = duration<long, ratio<3600>>;
using days = duration<long, ratio<86400>>;

template <class To, class R, class P> constexpr To duration_cast(const duration<R, P> &from) {
    using factor = __quotient<P, typename To::period>;
    using wide = common_type_t<common_type_t<R, typename To::rep>, long>;
    return To((typename To::rep)((wide)from.ticks * (wide)factor::num / (wide)factor::den));
}
template <class To, class R, class P> constexpr To floor(const duration<R, P> &from) {
    To cut = chrono::duration_cast<To>(from);
    return cut > from ? cut - To(1) : cut;
}
template <class To, class R, class P> constexpr To ceil(const duration<R, P> &from) {
    return -chrono::floor<To>(-from);
}
template <class To, class R, class P> constexpr To round(const duration<R, P> &from) {
    To low = chrono::floor<To>(from), high = low + To(1);
    return from - low < high - from || (from - low == high - from && low.ticks % 2 == 0) ? low : high;
}
template <class R, class P> constexpr duration<R, P> abs(duration<R, P> a) { return a.ticks < 0 ? -a : a; }

template <class R, class P, class S, class Q>
using __common = duration<common_type_t<R, S>, ratio<__gcd(P::num, Q::num), P::den / __gcd(P::den, Q::den) * Q::den>>;
template <class R, class P, class S, class Q> constexpr bool operator==(duration<R, P> a, duration<S, Q> b) {
    return __common<R, P, S, Q>(a).count() == __common<R, P, S, Q>(b).count();
}
template <class R, class P, class S, class Q> constexpr bool operator!=(duration<R, P> a, duration<S, Q> b) {
    return __common<R, P, S, Q>(a).count() != __common<R, P, S, Q>(b).count();
}
template <class R, class P, class S, class Q> constexpr bool operator<(duration<R, P> a, duration<S, Q> b) {
    return __common<R, P, S, Q>(a).count() < __common<R, P, S, Q>(b).count();
}
template <class R, class P, class S, class Q> constexpr bool operator>(duration<R, P> a, duration<S, Q> b) {
    return __common<R, P, S, Q>(a).count() > __common<R, P, S, Q>(b).count();
}
template <class R, class P, class S, class Q> constexpr bool operator<=(duration<R, P> a, duration<S, Q> b) {
    return __common<R, P, S, Q>(a).count() <= __common<R, P, S, Q>(b).count();
}
template <class R, class P, class S, class Q> constexpr bool operator>=(duration<R, P> a, duration<S, Q> b) {
    return __common<R, P, S, Q>(a).count() >= __common<R, P, S, Q>(b).count();
}
template <class R, class P, class S, class Q> constexpr auto operator+(duration<R, P> a, duration<S, Q> b) {
    using common = __common<R, P, S, Q>;
    return common(common(a).ticks + common(b).ticks);
}
template <class R, class P, class S, class Q> constexpr auto operator-(duration<R, P> a, duration<S, Q> b) {
    using common = __common<R, P, S, Q>;
    return common(common(a).ticks - common(b).ticks);
}
template <class R, class P, class S, class Q> constexpr auto operator%(duration<R, P> a, duration<S, Q> b) {
    using common = __common<R, P, S, Q>;
    return common(common(a).ticks % common(b).ticks);
}
template <class R, class P, class S, class Q> constexpr auto operator/(duration<R, P> a, duration<S, Q> b) {
    using common = __common<R, P, S, Q>;
    return common(a).ticks / common(b).ticks;
}
template <class R, class P, class S>
requires(is_arithmetic_v<S>) constexpr auto operator*(duration<R, P> a, S n) {
    return duration<common_type_t<R, S>, P>(a.ticks * n);
}
template <class R, class P, class S>
requires(is_arithmetic_v<S>) constexpr auto operator/(duration<R, P> a, S n) {
    return duration<common_type_t<R, S>, P>(a.ticks / n);
}
template <class R, class P, class S>
requires(is_arithmetic_v<S>) constexpr auto operator%(duration<R, P> a, S n) {
    return duration<common_type_t<R, S>, P>(a.ticks % n);
}
template <class R, class P, class S>
requires(is_arithmetic_v<S>) constexpr auto operator*(S n, duration<R, P> a) { return a * n; }
template <class R, class P> ostream &operator<<(ostream &out, duration<R, P> a) {
    constexpr long scale = P::num == 1 ? -P::den : P::num;
    const char *unit = scale == -1000000000 ? "ns"
                       : scale == -1000000  ? "us"
                       : scale == -1000     ? "ms"
                       : scale == -1        ? "s"
                       : scale == 60        ? "min"
                       : scale == 3600      ? "h"
                       : scale == 86400     ? "d"
                                            : nullptr;
    if (unit) return out << a.ticks << unit;
    out << a.ticks << '[' << P::num;
    return (P::den == 1 ? out : out << '/' << P::den) << "]s";
}

template <class C, class D = nanoseconds> struct time_point {
    D since_epoch = D(0);

    using clock = C;
    using duration = D;
    time_point() {}
    explicit time_point(D since) : since_epoch(since) {}
    template <class E> time_point(const time_point<C, E> &b) : since_epoch(b.since_epoch) {}
    D time_since_epoch() const { return since_epoch; }
    static Self min() { return Self(D::min()); }
    static Self max() { return Self(D::max()); }
    Self &operator+=(D span) { return since_epoch += span, *this; }
    Self &operator-=(D span) { return since_epoch -= span, *this; }
    template <class R, class P> auto operator+(chrono::duration<R, P> span) const {
        return time_point<C, decltype(since_epoch + span)>(since_epoch + span);
    }
    template <class R, class P> auto operator-(chrono::duration<R, P> span) const { return *this + -span; }
    template <class E> auto operator-(const time_point<C, E> &b) const { return since_epoch - b.since_epoch; }
    template <class E> bool operator==(const time_point<C, E> &b) const { return since_epoch == b.since_epoch; }
    template <class E> bool operator<(const time_point<C, E> &b) const { return since_epoch < b.since_epoch; }
    template <class E> bool operator>(const time_point<C, E> &b) const { return since_epoch > b.since_epoch; }
    template <class E> bool operator<=(const time_point<C, E> &b) const { return since_epoch <= b.since_epoch; }
    template <class E> bool operator>=(const time_point<C, E> &b) const { return since_epoch >= b.since_epoch; }
};

template <class To, class C, class D> time_point<C, To> time_point_cast(time_point<C, D> moment) {
    return time_point<C, To>(chrono::duration_cast<To>(moment.since_epoch));
}

struct steady_clock {
    using rep = long;
    using period = nano;
    using duration = nanoseconds;
    using time_point = chrono::time_point<Self>;
    // A reading takes a microsecond, so that a loop that waits for a moment ends.
    static time_point now() { return time_point(nanoseconds(__pass_time(1000))); }
    static long to_time_t(time_point moment) { return moment.since_epoch.count() / 1000000000; }
    static time_point from_time_t(long moment) { return time_point(seconds(moment)); }
};
using system_clock = steady_clock;
using high_resolution_clock = steady_clock;

} // namespace chrono

namespace this_thread {

template <class R, class P> void sleep_for(chrono::duration<R, P> span) {
    __pass_time(chrono::duration_cast<chrono::nanoseconds>(span).ticks);
}
template <class T> void sleep_until(T moment) { this_thread::sleep_for(moment - chrono::steady_clock::now()); }
void yield() {}

} // namespace this_thread
} // namespace std
