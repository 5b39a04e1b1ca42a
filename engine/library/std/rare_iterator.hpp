// The parts of <iterator> that few programs use.
#pragma once

namespace std {

struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};
struct contiguous_iterator_tag : random_access_iterator_tag {};

// One that does not name its category is known by what it can do.
template <class I> auto __category_of() {
    if constexpr (__has_member(I, iterator_category))
        return typename I::iterator_category();
    else if constexpr (is_pointer_v<I> || __has_member(I, operator+=))
        return random_access_iterator_tag();
    else if constexpr (__has_member(I, operator--))
        return bidirectional_iterator_tag();
    else
        return __if(__has_member(I, __stream), input_iterator_tag, forward_iterator_tag)();
}
template <class I> struct iterator_traits {
    using value_type = __value_of<I>;
    using reference = decltype(*__declval(I &));
    using pointer = __unref(reference) *;
    using difference_type = long;
    using iterator_category = decltype(std::__category_of<__bare(I)>());
};
template <class I> using iter_value_t = __value_of<I>;
template <class I> using iter_reference_t = decltype(*__declval(I &));
template <class I, class Category> constexpr bool __has_category() {
    if constexpr (is_pointer_v<I> || (__has_member(I, operator++) && __has_member(I, operator*)))
        return __is_base_of(Category, decltype(std::__category_of<I>()));
    return false;
}
template <class I>
concept input_iterator = __has_category<I, input_iterator_tag>();
template <class I>
concept forward_iterator = input_iterator<I> && __has_category<I, forward_iterator_tag>();
template <class I>
concept bidirectional_iterator = forward_iterator<I> && __has_category<I, bidirectional_iterator_tag>();
template <class I>
concept random_access_iterator = bidirectional_iterator<I> && __has_category<I, random_access_iterator_tag>();
template <class I> __reversed<I> __make_reverse_iterator(I a) { return {a}; }
template <class C> using back_insert_iterator = __inserter<C, 1>;

template <class C> __inserter<C, 0> front_inserter(C &c) { return {&c}; }
template <class C, class I> struct __inserter_at {
    C *__into;
    I __at;
    Self &operator*() { return *this; }
    Self &operator++() { return *this; }
    void operator=(const typename C::value_type &a) {
        __at = __into->insert(__at, a);
        ++__at;
    }
};
template <class C, class I> __inserter_at<C, I> inserter(C &c, I at) { return {&c, at}; }

} // namespace std
