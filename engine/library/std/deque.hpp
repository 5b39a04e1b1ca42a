// <deque>, <queue> and <stack>.
#pragma once

namespace std {

// Each element has a block of its own, so references to it last. `__data` points into the middle of `__slots`.
template <class T, class Allocator = allocator<T>> [[shown_by(show_slots)]] struct deque {
    T **__data = nullptr;
    size_t __size = 0;
    vector<T *> __slots;
    size_t __unused[5] = {};

    using value_type = T;
    using iterator = __slot_iterator<T>;
    using const_iterator = __slot_iterator<const T>;
    ~deque() { clear(); }
    iterator begin() { return {__data}; }
    iterator end() { return {__data + __size}; }
    const_iterator begin() const { return {(const T **)__data}; }
    const_iterator end() const { return {(const T **)__data + __size}; }
    T &at(size_t i) {
        if (i >= __size)
            __offer_range("deque::_M_range_check: __n (which is %zu)>= this->size() (which is %zu)", i, __size);
        return (*this)[i];
    }
    T &operator[](size_t i) {
        if (i >= __size)
            __fail("out-of-range", nullptr, "index %ld is out of range for a deque of size %zu", i, __size);
        return *__data[i];
    }
    const T &at(size_t i) const { return ((Self *)this)->at(i); }
    const T &operator[](size_t i) const { return (*(Self *)this)[i]; }
    template <class... A> iterator __place(const_iterator at, A &&...a) {
        static_assert(__is_library(Allocator), "unsupported|an allocator of the program's own is not supported here");
        size_t i = (T **)at.__at - __data;
        T *item = std::construct_at((T *)__allocate(1, sizeof(T)), (A &&) a...);
        if (__data == __slots.begin() || __data + __size == __slots.end()) {
            vector<T *> slots(3 * __size + 8);
            __data = (T **)memcpy(&slots[__size + 4], __data, 8 * __size);
            __slots.swap(slots);
        }
        if (i)
            memmove(__data + i + 1, __data + i, 8 * (__size - i));
        else
            __data--;
        __data[i] = item;
        __size++;
        return {__data + i};
    }

    // In the middle, these two move the elements of the shorter side.
    template <class... A> iterator emplace(const_iterator at, A &&...a) {
        size_t i = (T **)at.__at - __data;
        if (!i || i == __size) return __place(at, (A &&) a...);
        T item((A &&) a...);
        if (i < __size / 2)
            push_front((T &&) front()), std::move(begin() + 2, begin() + i + 1, begin() + 1);
        else
            push_back((T &&) back()), std::move_backward(begin() + i, end() - 2, end() - 1);
        *__data[i] = (T &&) item;
        return {__data + i};
    }
    iterator erase(const_iterator a, const_iterator b) {
        size_t i = (T **)a.__at - __data, n = b - a;
        bool is_early = i + (n == 1) <= (__size - (n > 1 ? n : 0)) / 2;
        if (n && is_early) std::move_backward(begin(), begin() + i, begin() + i + n);
        if (n && !is_early) std::move(begin() + i + n, end(), begin() + i);
        __drop(is_early, n);
        return {__data + i};
    }
    void __drop(bool is_front, size_t n) {
        for (T **slot = is_front ? __data : __data + __size - n; n--; slot++, __size--, __data += is_front) {
            std::destroy_at(*slot);
            __release(std::exchange(*slot, nullptr), "was removed from its deque");
        }
    }
    iterator erase(const_iterator at) { return erase(at, at + 1); }
    void clear() { __drop(true, __size); }
    void shrink_to_fit() {}
};
template <class T> [[shown_by(show_iterator)]] struct __slot_iterator {
    T *const *__at;
    static constexpr long __step = 1;
    T &operator*() const {
        if (!*__at) __fail("invalid-pointer", nullptr, "this iterator does not point at an element of its deque");
        return **__at;
    }
    friend Self operator+(long n, Self at) { return at + n; }
    operator __slot_iterator<const T>() const { return {(const T **)__at}; }
};

template <class T, class C = deque<T>> [[shown_by(show_adapted)]] struct stack {
    C __items;

    T &top() {
        __items.__need_item("top");
        return __items.back();
    }
    const T &top() const { return ((Self *)this)->top(); }
    void pop() {
        __items.__need_item("pop");
        __items.pop_back();
    }
};

template <class T, class C = deque<T>> [[shown_by(show_adapted)]] struct queue {
    C __items;

    T &front() { return __items.front(); }
    T &back() { return __items.back(); }
    const T &front() const { return __items.front(); }
    const T &back() const { return __items.back(); }
    void pop() {
        __items.__need_item("pop");
        __items.pop_front();
    }
};

template <class T, class C = vector<T>, class L = less<T>> [[shown_by(show_adapted)]] struct priority_queue {
    C __items;
    L __less = L();

    explicit priority_queue(const L &less) : __less(less) {}
    priority_queue(const L &less, C items) : __items((C &&) items), __less(less) {
        std::make_heap(__items.begin(), __items.end(), __less);
    }
    template <class I> priority_queue(I a, I b, const L &less = L()) : __items(a, b), __less(less) {
        std::make_heap(__items.begin(), __items.end(), __less);
    }
    const T &top() const {
        __items.__need_item("top");
        return __items.front();
    }
    template <class... A> void emplace(A &&...a) {
        __items.emplace_back((A &&) a...);
        std::push_heap(__items.begin(), __items.end(), __less);
    }
    void pop() {
        __items.__need_item("pop");
        std::pop_heap(__items.begin(), __items.end(), __less);
        __items.pop_back();
    }
};

// What deque and list build on __place(), __drop() and erase().
[[members_of(deque, list)]] struct double_ended_members {
    void __expect(size_t) {}
    template <class... A> T &emplace_back(A &&...a) { return *__place(end(), (A &&) a...); }
    template <class... A> T &emplace_front(A &&...a) { return *__place(begin(), (A &&) a...); }
    void push_back(const T &x) { emplace_back(x); }
    void push_back(T &&x) { emplace_back((T &&) x); }
    void push_front(const T &x) { emplace_front(x); }
    void push_front(T &&x) { emplace_front((T &&) x); }
    void pop_back() {
        __need_item("pop_back");
        __drop(false, 1);
    }
    void pop_front() {
        __need_item("pop_front");
        __drop(true, 1);
    }
    iterator insert(const_iterator at, size_t n, const T &x) {
        iterator to = std::next(begin(), std::distance(cbegin(), at));
        while (n--) to = __place(to, x);
        return to;
    }
    iterator insert(const_iterator at, const T &x) { return emplace(at, x); }
    iterator insert(const_iterator at, T &&x) { return emplace(at, (T &&) x); }
    template <class I>
    requires(!is_arithmetic_v<I>) iterator insert(const_iterator at, I a, I b) {
        long n = 0;
        iterator to = std::next(begin(), std::distance(cbegin(), at));
        for (; a != b; ++a, n++) ++(to = __place(to, *a));
        return std::prev(to, n);
    }
    void resize(size_t n) {
        while (__size > n) pop_back();
        while (__size < n) emplace_back();
    }
    void resize(size_t n, const T &x) {
        while (__size > n) pop_back();
        while (__size < n) push_back(x);
    }
};

[[members_of(stack, queue, priority_queue)]] struct adaptor_members {
    using value_type = T;
    using container_type = C;
    using size_type = size_t;
    using reference = T &;
    using const_reference = const T &;
    Self() {}
    size_t size() const { return __items.size(); }
    bool empty() const { return __items.empty(); }
    void push(const T &x) { emplace(x); }
    void push(T &&x) { emplace((T &&) x); }
    void swap(Self &b) {
        __items.swap(b.__items);
        if constexpr (__has_member(Self, __less)) __swap_bytes(&__less, &b.__less, sizeof __less);
    }
};

[[members_of(stack, queue)]] struct unsorted_adaptor_members {
    explicit Self(C items) : __items((C &&) items) {}
    bool operator==(const Self &b) const { return __items == b.__items; }
    template <class... A> T &emplace(A &&...a) { return __items.emplace_back((A &&) a...); }
};

} // namespace std
