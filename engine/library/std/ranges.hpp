// The common algorithms and views of <ranges>. Every range here ends at an iterator of the type that it begins with.
#pragma once

namespace std {

struct identity {
    template <class T> T &&operator()(T &&x) const { return (T &&) x; }
};

namespace ranges {

template <class R>
concept range = is_array_v<__bare(R)> || __has_member(R, begin);
template <class R> using iterator_t = decltype(std::begin(__declval(R &)));
template <class R> using range_value_t = __value_of<iterator_t<R>>;
template <class R> constexpr bool __is_indexed() {
    static_assert(!__has_member(R, __items),
                  "unsupported|asking whether a view has random access is not supported here");
    return random_access_iterator<iterator_t<R>>;
}
template <class R> using range_reference_t = decltype(*__declval(iterator_t<R> &));
template <class R>
concept input_range = range<R>;
template <class R>
concept forward_range = input_range<R> && forward_iterator<iterator_t<R>>;
template <class R>
concept random_access_range = forward_range<R> && __is_indexed<R>();
using less = std::less<>;
using greater = std::greater<>;
using equal_to = std::equal_to<>;

template <class R> auto begin(R &items) { return std::begin(items); }
template <class R> auto end(R &items) { return std::end(items); }
template <class R> long distance(R &&items) { return std::distance(std::begin(items), std::end(items)); }
template <class R> size_t size(R &&items) { return ranges::distance(items); }
template <class R> bool empty(R &&items) { return std::begin(items) == std::end(items); }

// ---- Algorithms

// `f`, given one part of each of its arguments.
template <class F, class P> auto __on(F &f, P &part) {
    return [&](auto &&...x) -> decltype(auto) { return std::invoke(f, std::invoke(part, x)...); };
}
template <class T> auto __equal_to(const T &wanted) {
    return [&](auto &&x) { return x == wanted; };
}

template <class R, class F, class P = identity>
requires(range<R>) auto find_if(R &&items, F test, P part = P()) {
    return std::find_if(std::begin(items), std::end(items), __on(test, part));
}
template <class R, class F, class P = identity>
requires(range<R>) auto find_if_not(R &&items, F test, P part = P()) {
    return std::find_if_not(std::begin(items), std::end(items), __on(test, part));
}
template <class R, class F, class P = identity>
requires(range<R>) auto count_if(R &&items, F test, P part = P()) {
    return std::count_if(std::begin(items), std::end(items), __on(test, part));
}
template <class R, class F, class P = identity>
requires(range<R>) auto all_of(R &&items, F test, P part = P()) {
    return std::all_of(std::begin(items), std::end(items), __on(test, part));
}
template <class R, class F, class P = identity>
requires(range<R>) auto any_of(R &&items, F test, P part = P()) {
    return std::any_of(std::begin(items), std::end(items), __on(test, part));
}
template <class R, class F, class P = identity>
requires(range<R>) auto none_of(R &&items, F test, P part = P()) {
    return std::none_of(std::begin(items), std::end(items), __on(test, part));
}
template <class R, class F, class P = identity>
requires(range<R>) void for_each(R &&items, F visit, P part = P()) {
    std::for_each(std::begin(items), std::end(items), __on(visit, part));
}
template <class R, class T, class P = identity>
requires(range<R>) auto find(R &&items, const T &wanted, P part = P()) {
    return ranges::find_if(items, __equal_to(wanted), part);
}
template <class R, class T, class P = identity>
requires(range<R>) auto count(R &&items, const T &wanted, P part = P()) {
    return ranges::count_if(items, __equal_to(wanted), part);
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto sort(R &&items, L less = L(), P part = P()) {
    return std::sort(std::begin(items), std::end(items), __on(less, part)), std::end(items);
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto stable_sort(R &&items, L less = L(), P part = P()) {
    return std::stable_sort(std::begin(items), std::end(items), __on(less, part)), std::end(items);
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto min_element(R &&items, L less = L(), P part = P()) {
    return std::min_element(std::begin(items), std::end(items), __on(less, part));
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto max_element(R &&items, L less = L(), P part = P()) {
    return std::max_element(std::begin(items), std::end(items), __on(less, part));
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto is_sorted(R &&items, L less = L(), P part = P()) {
    return std::is_sorted(std::begin(items), std::end(items), __on(less, part));
}
template <class R, class T, class L = less, class P = identity>
requires(range<R>) auto lower_bound(R &&items, const T &wanted, L less = L(), P part = P()) {
    return std::partition_point(std::begin(items), std::end(items),
                                [&](auto &&x) { return less(std::invoke(part, x), wanted); });
}
template <class R, class T, class L = less, class P = identity>
requires(range<R>) auto upper_bound(R &&items, const T &wanted, L less = L(), P part = P()) {
    return std::partition_point(std::begin(items), std::end(items),
                                [&](auto &&x) { return !less(wanted, std::invoke(part, x)); });
}
template <class R, class T, class L = less, class P = identity>
requires(range<R>) bool binary_search(R &&items, const T &wanted, L less = L(), P part = P()) {
    auto at = ranges::lower_bound(items, wanted, less, part);
    return at != std::end(items) && !less(wanted, std::invoke(part, *at));
}
template <class R, class F, class P = identity>
requires(range<R>) auto remove_if(R &&items, F test, P part = P()) {
    return __subrange(std::remove_if(std::begin(items), std::end(items), __on(test, part)), std::end(items));
}
template <class R, class T, class P = identity>
requires(range<R>) auto remove(R &&items, const T &unwanted, P part = P()) {
    return ranges::remove_if(items, __equal_to(unwanted), part);
}
template <class R, class F = equal_to, class P = identity>
requires(range<R>) auto unique(R &&items, F same = F(), P part = P()) {
    return __subrange(std::unique(std::begin(items), std::end(items), __on(same, part)), std::end(items));
}
template <class I, class O> struct __in_out {
    I in;
    O out;
};
template <class R, class O> __in_out<iterator_t<R>, O> __ended(R &items, O to) { return {std::end(items), to}; }
template <class R, class O, class F, class P = identity>
requires(range<R>) auto copy_if(R &&items, O to, F test, P part = P()) {
    return __ended(items, std::copy_if(std::begin(items), std::end(items), to, __on(test, part)));
}
template <class R, class O, class F, class P = identity>
requires(range<R>) auto transform(R &&items, O to, F change, P part = P()) {
    return __ended(items, std::transform(std::begin(items), std::end(items), to, __on(change, part)));
}
template <class T> struct __min_max { T min, max; };
template <class R, class L = less, class P = identity>
requires(range<R>) __min_max<iterator_t<R>> minmax_element(R &&items, L less = L(), P part = P()) {
    auto [least, most] = std::minmax_element(std::begin(items), std::end(items), __on(less, part));
    return {least, most};
}
template <class R, class L = less, class P = identity>
requires(range<R> && !__is_same(L, __bare(R))) __min_max<range_value_t<R>> minmax(R &&items, L less = L(),
                                                                                  P part = P()) {
    auto [least, most] = ranges::minmax_element(items, less, part);
    return {*least, *most};
}
template <class R, class F, class T, class P = identity>
requires(range<R>) auto replace_if(R &&items, F test, const T &x, P part = P()) {
    return std::replace_if(std::begin(items), std::end(items), __on(test, part), x), std::end(items);
}
template <class R, class T, class U, class P = identity>
requires(range<R>) auto replace(R &&items, const T &unwanted, const U &x, P part = P()) {
    return ranges::replace_if(items, __equal_to(unwanted), x, part);
}
template <class R, class F, class P = identity>
requires(range<R>) auto partition(R &&items, F test, P part = P()) {
    return __subrange(std::partition(std::begin(items), std::end(items), __on(test, part)), std::end(items));
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto partial_sort(R &&items, iterator_t<R> middle, L less = L(), P part = P()) {
    // libstdc++ takes other steps here than in std::partial_sort, so equal elements end in another order.
    auto first = std::begin(items), last = std::end(items);
    auto before = __on(less, part);
    std::make_heap(first, middle, before);
    for (auto at = middle; first != middle && at != last; ++at)
        if (before(*at, *first))
            std::pop_heap(first, middle, before), std::iter_swap(middle - 1, at), std::push_heap(first, middle, before);
    return std::sort_heap(first, middle, before), last;
}
template <class R, class L = less, class P = identity>
requires(range<R>) auto nth_element(R &&items, iterator_t<R> at, L less = L(), P part = P()) {
    return std::nth_element(std::begin(items), at, std::end(items), __on(less, part)), std::end(items);
}
template <class R> auto rotate(R &&items, iterator_t<R> middle) {
    return __subrange(std::rotate(std::begin(items), middle, std::end(items)), std::end(items));
}
template <class T> T min(initializer_list<T> items) { return std::min(items); }
template <class T> T max(initializer_list<T> items) { return std::max(items); }
template <class R, class L = less, class P = identity>
requires(range<R> && !__is_same(L, __bare(R))) auto min(R &&items, L less = L(), P part = P()) {
    return *ranges::min_element(items, less, part);
}
template <class R, class L = less, class P = identity>
requires(range<R> && !__is_same(L, __bare(R))) auto max(R &&items, L less = L(), P part = P()) {
    return *ranges::max_element(items, less, part);
}
template <class T> const T &min(const T &a, const T &b) { return std::min(a, b); }
template <class T> const T &max(const T &a, const T &b) { return std::max(a, b); }
template <class T> const T &clamp(const T &a, const T &low, const T &high) { return std::clamp(a, low, high); }
template <class R, class O> auto copy(R &&items, O to) {
    return __ended(items, std::copy(std::begin(items), std::end(items), to));
}
template <class R, class O> auto move(R &&items, O to) {
    return __ended(items, std::move(std::begin(items), std::end(items), to));
}
template <class R, class T> void fill(R &&items, const T &x) { std::fill(std::begin(items), std::end(items), x); }
template <class R, class F> void generate(R &&items, F make) {
    std::generate(std::begin(items), std::end(items), make);
}
template <class T> void swap(T &a, T &b) { std::iter_swap(std::addressof(a), std::addressof(b)); }
template <class R> void reverse(R &&items) { std::reverse(std::begin(items), std::end(items)); }
template <class R, class G> void shuffle(R &&items, G &&random) {
    std::shuffle(std::begin(items), std::end(items), random);
}
template <class R, class S> bool equal(R &&a, S &&b) {
    return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b));
}

// The same for two iterators.
template <class I, class... A> auto find_if(I a, I b, A... rest) { return ranges::find_if(__subrange(a, b), rest...); }
template <class I, class... A> auto find_if_not(I a, I b, A... rest) {
    return ranges::find_if_not(__subrange(a, b), rest...);
}
template <class I, class... A> auto count_if(I a, I b, A... rest) {
    return ranges::count_if(__subrange(a, b), rest...);
}
template <class I, class... A> auto all_of(I a, I b, A... rest) { return ranges::all_of(__subrange(a, b), rest...); }
template <class I, class... A> auto any_of(I a, I b, A... rest) { return ranges::any_of(__subrange(a, b), rest...); }
template <class I, class... A> auto none_of(I a, I b, A... rest) { return ranges::none_of(__subrange(a, b), rest...); }
template <class I, class... A> auto for_each(I a, I b, A... rest) {
    return ranges::for_each(__subrange(a, b), rest...);
}
template <class I, class... A> auto find(I a, I b, A... rest) { return ranges::find(__subrange(a, b), rest...); }
template <class I, class... A> auto count(I a, I b, A... rest) { return ranges::count(__subrange(a, b), rest...); }
template <class I, class... A> auto sort(I a, I b, A... rest) { return ranges::sort(__subrange(a, b), rest...); }
template <class I, class... A> auto stable_sort(I a, I b, A... rest) {
    return ranges::stable_sort(__subrange(a, b), rest...);
}
template <class I, class... A> auto min_element(I a, I b, A... rest) {
    return ranges::min_element(__subrange(a, b), rest...);
}
template <class I, class... A> auto max_element(I a, I b, A... rest) {
    return ranges::max_element(__subrange(a, b), rest...);
}
template <class I, class... A> auto remove_if(I a, I b, A... rest) {
    return ranges::remove_if(__subrange(a, b), rest...);
}

// ---- Views. Each holds a reference to the range under it or, if that was a temporary, the range itself.

template <class I> struct subrange {
    I __first, __last;
    I begin() const { return __first; }
    I end() const { return __last; }
};
template <class I> subrange<I> __subrange(I a, I b) { return {a, b}; }
template <class I> subrange<I> __make_subrange(I a, I b) { return {a, b}; }

template <class T> struct __counting_iterator {
    T __at;
    T operator*() const { return __at; }
    Self &operator++() { return ++__at, *this; }
    Self &operator--() { return --__at, *this; }
};
template <class I, class F> struct __filter_iterator {
    I __at, __last;
    F *__test;
    decltype(auto) operator*() const { return *__at; }
    Self &operator++() {
        do ++__at;
        while (__at != __last && !std::invoke(*__test, *__at));
        return *this;
    }
    Self &operator--() {
        while (!std::invoke(*__test, *--__at)) {
        }
        return *this;
    }
};
template <class I, class F> struct __transform_iterator {
    I __at;
    F *__change;
    decltype(auto) operator*() const { return std::invoke(*__change, *__at); }
    Self &operator++() { return ++__at, *this; }
    Self &operator--() { return --__at, *this; }
};
[[members_of(__counting_iterator, __filter_iterator, __transform_iterator)]] struct view_iterator_members {
    auto operator->() const { return &**this; }
    Self operator++(int) {
        Self old = *this;
        return ++*this, old;
    }
    bool operator==(const Self &b) const { return __at == b.__at; }
};
template <class I> struct __take_iterator {
    I __at;
    long __left;
    decltype(auto) operator*() const { return *__at; }
    Self &operator++() { return ++__at, --__left, *this; }
    Self &operator--() = delete ("unsupported|going backwards through `take` is not supported here");
    bool operator==(const Self &b) const { return __left == b.__left || __at == b.__at; }
};

template <class I, class F> struct __take_while_iterator {
    I __at, __last;
    F *__test;
    decltype(auto) operator*() const { return *__at; }
    Self &operator++() { return ++__at, *this; }
    // The other one is the end.
    bool operator==(const Self &) const { return __at == __last || !std::invoke(*__test, *__at); }
};
template <class I> struct __join_iterator {
    I __at, __last;
    iterator_t<decltype(*__declval(I &))> __inner;
    static_assert(is_reference_v<decltype(*__declval(I &))>,
                  "unsupported|joining ranges that are made on the way is not supported here");
    Self &__settle() {
        while (__at != __last && (__inner = std::begin(*__at)) == std::end(*__at)) ++__at;
        return *this;
    }
    decltype(auto) operator*() const { return *__inner; }
    Self &operator++() { return ++__inner == std::end(*__at) ? (++__at, __settle()) : *this; }
    bool operator==(const Self &b) const { return __at == b.__at && (__at == __last || __inner == b.__inner); }
};

template <class I, class T> struct __split_iterator {
    I __at, __last;
    T __separator;
    bool __has_ended;
    subrange<I> operator*() const { return {__at, std::find(__at, __last, __separator)}; }
    Self &operator++() {
        if (!(__has_ended = (__at = (**this).end()) == __last)) ++__at;
        return *this;
    }
    bool operator==(const Self &b) const { return __at == b.__at && __has_ended == b.__has_ended; }
};

template <class R, class T> struct split_view {
    mutable R __items;
    T __separator;
    using __iterator = __split_iterator<iterator_t<R>, T>;
    __iterator begin() const { return {std::begin(__items), std::end(__items), __separator, ranges::empty(__items)}; }
    __iterator end() const { return {std::end(__items), std::end(__items), __separator, true}; }
};
template <class R, class F> struct take_while_view {
    mutable R __items;
    mutable F __test;
    __take_while_iterator<iterator_t<R>, F> begin() const { return {std::begin(__items), std::end(__items), &__test}; }
    __take_while_iterator<iterator_t<R>, F> end() const { return {std::end(__items), std::end(__items), &__test}; }
};
template <class R, class F> struct drop_while_view {
    mutable R __items;
    mutable F __test;
    mutable optional<iterator_t<R>> __first;
    auto begin() const { return __first ? *__first : __first.emplace(ranges::find_if_not(__items, std::ref(__test))); }
    auto end() const { return std::end(__items); }
};
template <class R> struct join_view {
    mutable R __items;
    using __iterator = __join_iterator<iterator_t<R>>;
    __iterator begin() const { return __iterator{std::begin(__items), std::end(__items)}.__settle(); }
    __iterator end() const { return {std::end(__items), std::end(__items)}; }
};

// A filter looks for its first element only once.
template <class R, class F> struct filter_view {
    R __items;
    F __test;
    optional<iterator_t<R>> __first;
    using __iterator = __filter_iterator<iterator_t<R>, F>;
    __iterator begin() {
        if (!__first) __first.emplace(ranges::find_if(__items, std::ref(__test)));
        return {*__first, std::end(__items), &__test};
    }
    __iterator end() { return {std::end(__items), std::end(__items), &__test}; }
};
template <class R, class F> struct transform_view {
    mutable R __items;
    mutable F __change;
    __transform_iterator<iterator_t<R>, F> begin() const { return {std::begin(__items), &__change}; }
    __transform_iterator<iterator_t<R>, F> end() const { return {std::end(__items), &__change}; }
};
template <class R> struct reverse_view {
    mutable R __items;
    auto begin() const { return std::make_reverse_iterator(std::end(__items)); }
    auto end() const { return std::make_reverse_iterator(std::begin(__items)); }
};
template <class R> reverse_view<R> __make_reverse_view(R &&items) { return {(R &&) items}; }
template <class R> struct take_view {
    mutable R __items;
    long __count;
    __take_iterator<iterator_t<R>> begin() const { return {std::begin(__items), __count}; }
    __take_iterator<iterator_t<R>> end() const { return {std::end(__items), 0}; }
};
template <class R> struct drop_view {
    mutable R __items;
    long __count;
    auto begin() const {
        auto at = std::begin(__items);
        for (long n = __count; n > 0 && at != end(); n--) ++at;
        return at;
    }
    auto end() const { return std::end(__items); }
};
[[members_of(subrange, filter_view, transform_view, reverse_view, take_view, drop_view, take_while_view,
             drop_while_view, join_view, split_view)]] struct view_members {
    bool empty() const { return ranges::empty(*(Self *)this); }
    size_t size() const { return ranges::distance(*(Self *)this); }
    decltype(auto) front() const { return *((Self *)this)->begin(); }
    decltype(auto) back() const { return *std::prev(((Self *)this)->end()); }
    decltype(auto) operator[](long i) const { return *std::next(((Self *)this)->begin(), i); }
};

// What stands after a `|`.
template <class F> struct __adaptor {
    F __make;
    template <class R> auto operator()(R &&items) const { return __make((R &&) items); }
};
template <class F> __adaptor<F> __adapting(F make) { return {make}; }
template <class R, class F>
requires(range<R>) auto operator|(R &&items, const __adaptor<F> &adaptor) { return adaptor((R &&) items); }
template <class F, class G> auto operator|(const __adaptor<F> &first, const __adaptor<G> &second) {
    return ranges::__adapting([=](auto &&items) { return second(first((decltype(items))items)); });
}
struct __reversing {
    template <class R> reverse_view<R> operator()(R &&items) const { return {(R &&) items}; }
};
struct __joining {
    template <class R> join_view<R> operator()(R &&items) const { return {(R &&) items}; }
};
template <size_t I> struct __getting {
    template <class T> decltype(auto) operator()(T &&x) const {
        if constexpr (is_reference_v<T>)
            return std::get<I>(x);
        else
            return __decay(decltype(std::get<I>(x)))(std::get<I>((T &&) x));
    }
};
template <size_t I> struct __selecting {
    template <class R> transform_view<R, __getting<I>> operator()(R &&items) const { return {(R &&) items, {}}; }
};

namespace views {

template <class T, class U = T> subrange<__counting_iterator<T>> iota(T first, U end = numeric_limits<T>::max()) {
    return {{first}, {T(end)}};
}
template <class R, class F> filter_view<R, F> filter(R &&items, F test) { return {(R &&) items, test}; }
template <class R, class F> transform_view<R, F> transform(R &&items, F change) { return {(R &&) items, change}; }
template <class R> take_view<R> take(R &&items, long count) { return {(R &&) items, count}; }
template <class R> drop_view<R> drop(R &&items, long count) { return {(R &&) items, count}; }
template <class F> auto filter(F test) {
    return ranges::__adapting([test](auto &&items) { return views::filter((decltype(items))items, test); });
}
template <class F> auto transform(F change) {
    return ranges::__adapting([change](auto &&items) { return views::transform((decltype(items))items, change); });
}
auto take(long count) {
    return ranges::__adapting([count](auto &&items) { return views::take((decltype(items))items, count); });
}
auto drop(long count) {
    return ranges::__adapting([count](auto &&items) { return views::drop((decltype(items))items, count); });
}
template <class F> auto take_while(F test) {
    return ranges::__adapting([test]<class R>(R &&items) { return take_while_view<R, F>{(R &&) items, test}; });
}
template <class F> auto drop_while(F test) {
    return ranges::__adapting([test]<class R>(R &&items) { return drop_while_view<R, F>{(R &&) items, test}; });
}
template <class T> auto split(T separator) {
    static_assert(is_integral_v<T>,
                  "unsupported|splitting at anything but one character or number is not supported here");
    return ranges::__adapting([separator]<class R>(R &&items) { return split_view<R, T>{(R &&) items, separator}; });
}
const __adaptor<__joining> join;
template <size_t I> const __adaptor<__selecting<I>> elements = {};
const __adaptor<__reversing> reverse;
const __adaptor<__selecting<0>> keys;
const __adaptor<__selecting<1>> values;

} // namespace views
} // namespace ranges

namespace views = ranges::views;

} // namespace std
