// <vector>, <array> and <span>. They have pointers for iterators, so a stale one is caught like any other dangling
// pointer.
#pragma once

namespace std {

// What indexing a vector<bool> gives. Each element is a whole bool here.
[[shown_by(show_bit)]] struct __bit_reference {
    bool *__bit;
    operator bool &() const { return *__bit; }
    const Self &operator=(bool on) const { return *__bit = on, *this; }
    const Self &operator=(const Self &b) const { return *this = *b.__bit; }
    void flip() const { *__bit = !*__bit; }
};
void swap(__bit_reference a, __bit_reference b) { std::swap(*a.__bit, *b.__bit); }
[[shown_by(show_iterator)]] struct __bit_iterator {
    bool *__at;
    static constexpr long __step = 1;
    Self(bool *at = nullptr) : __at(at) {}
    operator bool *() const { return __at; }
    __bit_reference operator*() const { return {__at}; }
};

template <class T, class Allocator = allocator<T>> [[shown_by(show_block)]] struct vector {
    T *__data = nullptr;
    size_t __size = 0, __capacity = 0;

    using iterator = __if(__is_same(T, bool), __bit_iterator, T *);

    requires(!__is_same(T, bool)) [[native(vector_item)]] T &operator[](size_t);
    requires(!__is_same(T, bool)) [[native(vector_item)]] constexpr const T &operator[](size_t) const;
    requires(__is_same(T, bool)) [[native(vector_bit)]] __bit_reference operator[](size_t);
    requires(__is_same(T, bool)) const bool &operator[](size_t i) const { return (*(Self *)this)[i]; }
    requires(__is_same(T, bool)) __bit_reference front() { return (*this)[0]; }
    requires(__is_same(T, bool)) __bit_reference back() { return (*this)[__size - 1]; }
    void flip() {
        for (auto bit : *this) bit.flip();
    }
    __if(__is_same(T, bool), __bit_reference, T &) at(size_t i) {
        if (i >= __size)
            __offer_range("vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)", i, __size);
        return (*this)[i];
    }
    __if(__is_same(T, bool), bool, const T &) at(size_t i) const { return ((Self *)this)->at(i); }

    // Makes only the first elements of the storage usable, so that reading through end() is caught. Returns it.
    [[native(expose)]] T *__expose(size_t);
    ~vector() {
        clear();
        __release(__data, "was destroyed with its vector");
    }
    size_t capacity() const { return __capacity; }
    void __expect(size_t n) { reserve(n); }
    size_t __grown(size_t n) const { return __size + (n > __size ? n : __size); }

    // Takes over the storage `to`, in which `gap` new elements already stand at index `at`. As in libstdc++, elements
    // whose move may throw are copied.
    void __move_to(T *to, size_t capacity, size_t at, size_t gap) {
        if constexpr (is_trivially_copyable_v<T>) {
            memcpy(to, __data, at * sizeof(T));
            memcpy(to + at + gap, __data + at, (__size - at) * sizeof(T));
        } else {
            for (size_t i = 0; i < __size; i++) {
                void *place = to + i + (i < at ? 0 : gap);
                if constexpr (__is_nothrow_movable(T) || !is_copy_constructible_v<T>)
                    new (place) T((T &&) __data[i]);
                else
                    new (place) T((const T &)__data[i]);
                if constexpr (__is_nothrow_movable(T)) __data[i].~T();
            }
            if constexpr (!__is_nothrow_movable(T)) std::destroy(__data, __data + __size);
        }
        __release(__data, "was moved when its vector grew");
        __data = to;
        __capacity = capacity;
        __expose(__size += gap);
    }
    static T *__storage(size_t n) {
        static_assert(__is_library(Allocator), "unsupported|an allocator of the program's own is not supported here");
        return (T *)__allocate(n, sizeof(T));
    }
    void reserve(size_t n) {
        if (n > __capacity) __move_to(__storage(n), n, __size, 0);
    }
    void shrink_to_fit() {
        if (__size < __capacity) __move_to(__storage(__size), __size, __size, 0);
    }

    // Makes `n` elements at index `at` with `make`. Unless the vector has to grow, `at` must be its end.
    template <class F> T *__add(size_t at, size_t n, F make) {
        size_t capacity = n > __capacity - __size ? __grown(n) : 0;
        T *to = capacity ? __storage(capacity) : __expose(__size + n);
        for (size_t i = 0; i < n; i++) make(to + at + i);
        if (capacity)
            __move_to(to, capacity, at, n);
        else
            __size += n;
        return to + at;
    }

    // Counts one more element and returns its place, or null if the vector is full.
    [[native(spare_slot)]] void *__spare_slot();
    void push_back(const T &x) {
        if (void *slot = __spare_slot())
            new (slot) T(x);
        else
            emplace_back(x);
    }
    void push_back(T &&x) {
        if (void *slot = __spare_slot())
            new (slot) T((T &&) x);
        else
            emplace_back((T &&) x);
    }
    template <class... A> T *__emplace(size_t at, A &&...a) {
        size_t capacity = __size < __capacity ? 0 : __grown(1);
        T *to = capacity ? __storage(capacity) : __expose(__size + 1);
        std::construct_at(to + at, (A &&) a...);
        if (capacity)
            __move_to(to, capacity, at, 1);
        else
            __size++;
        return to + at;
    }
    template <class... A> T &emplace_back(A &&...a) { return *__emplace(__size, (A &&) a...); }
    size_t __index(const T *at) const {
        if (at < __data || at > __data + __size)
            __fail("invalid-pointer", "Adding to a vector can move its elements: get the iterator again.",
                   "this iterator does not point into the vector");
        return at - __data;
    }
    iterator insert(const T *at, T &&x) {
        size_t i = __index(at);
        if (i == __size || __size == __capacity) return __emplace(i, (T &&) x);
        push_back((T &&) back());
        std::move_backward(__data + i, __data + __size - 2, __data + __size - 1);
        __data[i] = (T &&) x;
        return __data + i;
    }
    template <class... A> T *emplace(const T *at, A &&...a) {
        if (at == end() || __size == __capacity) return __emplace(__index(at), (A &&) a...);
        Self held;
        return insert(at, (T &&) held.emplace_back((A &&) a...));
    }
    T *insert(const T *at, const T &x) { return emplace(at, x); }

    // Inserts `n` elements, of which `item` gives the one at each index. With room to spare, the tail moves up, and
    // those that land past the old end are constructed while the others are assigned.
    template <class F> T *__insert(size_t i, size_t n, F item) {
        size_t old = __size, assigned = std::min(n, old - i), k = 0;
        if (n > __capacity - old) return __add(i, n, [&](T *to) { new (to) T(item(k++)); });
        k = assigned;
        __add(old, n - assigned, [&](T *to) { new (to) T(item(k++)); });
        __add(__size, assigned, [&](T *to) { new (to) T((T &&) to[-long(n)]); });
        if (n) std::move_backward(__data + i, __data + old - assigned, __data + old);
        for (k = 0; k < assigned; k++) __data[i + k] = item(k);
        return __data + i;
    }
    template <class I>
    requires(!is_arithmetic_v<I>) T *insert(const T *at, I a, I b) {
        if constexpr (__has_member(I, __stream)) {
            Self read(a, b);
            return insert(at, read.begin(), read.end());
        } else {
            I last = a;
            size_t last_index = 0;
            return __insert(__index(at), std::distance(a, b), [&](size_t k) -> decltype(auto) {
                if (k < last_index) last = a, last_index = 0;
                for (; last_index < k; last_index++) ++last;
                return *last;
            });
        }
    }
    T *insert(const T *at, size_t n, const T &x) {
        if (!n || n > __capacity - __size) return __insert(__index(at), n, [&](size_t) -> const T & { return x; });
        T copy = x;
        return __insert(__index(at), n, [&](size_t) -> const T & { return copy; });
    }
    void __shrink(size_t n) {
        std::destroy(__data + n, __data + __size);
        __expose(__size = n);
    }
    iterator erase(const T *a, const T *b) {
        size_t i = __index(a), j = __index(b);
        if (i > j) __fail("invalid-argument", nullptr, "the range to erase ends before it starts");
        if (i < j) __shrink(std::move(__data + j, __data + __size, __data + i) - __data);
        return __data + i;
    }
    iterator erase(const T *at) {
        if (at == end())
            __fail("invalid-argument", "Check that the element was found first.",
                   "erase() was given the vector's end()");
        return erase(at, at + 1);
    }
    void pop_back() {
        __need_item("pop_back");
        __shrink(__size - 1);
    }
    void clear() { __shrink(0); }
    void resize(size_t n) {
        if (n < __size)
            __shrink(n);
        else
            __add(__size, n - __size, [](T *to) { new (to) T(); });
    }
    void resize(size_t n, const T &x) {
        if (n < __size)
            __shrink(n);
        else
            __add(__size, n - __size, [&](T *to) { new (to) T(x); });
    }
};

template <class T, size_t N> [[shown_by(show_array)]] struct array {
    T __data[N ? N : 1];
    static constexpr size_t __size = N;

    using iterator = T *;

    [[native(array_item)]] T &operator[](size_t);
    [[native(array_item)]] constexpr const T &operator[](size_t) const;
    T &at(size_t i) {
        if (i >= N) __offer_range("array::at: __n (which is %zu) >= _Nm (which is %zu)", i, N);
        return (*this)[i];
    }
    const T &at(size_t i) const { return ((Self *)this)->at(i); }
    void fill(const T &x) {
        for (T &a : *this) a = x;
    }
    void swap(Self &b) { std::swap(__data, b.__data); }
    template <size_t I> T &__get() { return __data[I]; }
    template <size_t I> const T &__get() const { return __data[I]; }
};

template <class T, size_t N> void swap(array<T, N> &a, array<T, N> &b) { a.swap(b); }

template <class T, size_t Extent = -1> [[shown_by(show_block)]] struct span {
    T *__data = nullptr;
    size_t __size = 0;

    using iterator = T *;
    template <class C> static constexpr bool __can_view() {
        if constexpr (is_array_v<C> || __has_member(C, data))
            return __is_convertible(decltype(std::begin(__declval(C &))), T *);
        return false;
    }
    span() {}
    span(T *a, size_t n) : __data(a), __size(n) {}
    template <class U> span(T *a, U *b) : Self(a, b - a) {}
    template <class C>
    requires(!__is_same(__bare(C), Self) && __can_view<__unref(C)>()) span(C &&c) : Self(std::begin(c), std::size(c)) {}
    [[native(span_item)]] T &operator[](size_t) const;
    T *data() const { return __data; }
    T *begin() const { return __data; }
    T *end() const { return __data + __size; }
    size_t size_bytes() const { return __size * sizeof(T); }
    span<T> subspan(size_t at, size_t n = -1) const { return {__data + at, std::min(n, __size - at)}; }
    span<T> first(size_t n) const { return subspan(0, n); }
    span<T> last(size_t n) const { return subspan(__size - n); }
};

template <class T> vector<T> __make_vector(initializer_list<T> a) { return a; }
template <class T> vector<T> __make_vector(const vector<T> &a) { return a; }
template <class T> vector<T> __make_vector(size_t n, const T &a) { return vector<T>(n, a); }
template <class I>
requires(!is_arithmetic_v<I>) auto __make_vector(I a, I b) { return vector<__value_of<I>>(a, b); }
template <class T, class... A> array<T, sizeof...(A) + 1> __make_array(T a, A... rest) { return {a, rest...}; }
template <class C> auto __make_span(C &&c) { return span<__unref(decltype(*std::begin(c)))>(c); }
template <class T, class U> span<T> __make_span(T *a, U b) { return {a, b}; }
template <class C, class F> size_t erase_if(C &c, F f) {
    size_t n = c.size();
    if constexpr (!__has_member(C, __detach))
        c.erase(std::remove_if(c.begin(), c.end(), f), c.end());
    else
        for (auto a = c.begin(); a != c.end();)
            if (f(*a))
                a = c.erase(a);
            else
                ++a;
    return n - c.size();
}
template <class C, class T> size_t erase(C &c, const T &x) {
    return std::erase_if(c, [&](auto &&a) { return a == x; });
}

[[members_of(vector, array, span)]] struct contiguous_members {
    using value_type = T;
    using const_iterator = const T *;
    T *data() { return __data; }
    iterator begin() { return __data; }
    iterator end() { return __data + __size; }
};

[[members_of(vector, array)]] struct owning_members {
    const T *data() const { return __data; }
    const T *begin() const { return __data; }
    const T *end() const { return __data + __size; }
};

// What vector, deque and list have in common.
[[members_of(vector, deque, list)]] struct resizable_members {
    Self() {}
    explicit Self(size_t n) { resize(n); }
    Self(size_t n, const T &x) {
        __expect(n);
        while (n--) push_back(x);
    }
    template <class I>
    requires(!is_arithmetic_v<I>) Self(I a, I b) {
        if constexpr (!__has_member(I, __stream)) __expect(std::distance(a, b));
        for (; a != b; ++a) emplace_back(*a);
    }
    Self(initializer_list<T> a) : Self(a.begin(), a.end()) {}
    Self(const Self &b) : Self(b.begin(), b.end()) {}
    Self(Self &&b) { swap(b); }
    Self &operator=(const Self &b) {
        if (this != &b) assign(b.begin(), b.end());
        return *this;
    }
    Self &operator=(Self &&b) {
        Self old((Self &&) b);
        swap(old);
        return *this;
    }
    Self &operator=(initializer_list<T> a) {
        assign(a);
        return *this;
    }
    void assign(size_t n, const T &x) {
        if constexpr (__has_member(Self, capacity))
            if (n > capacity()) return Self(n, x).swap(*this);
        auto to = begin();
        for (; n && to != end(); n--, ++to) *to = x;
        for (erase(to, end()); n; n--) push_back(x);
    }
    void assign(initializer_list<T> a) { assign(a.begin(), a.end()); }
    template <class I>
    requires(!is_arithmetic_v<I>) void assign(I a, I b) {
        if constexpr (__has_member(Self, capacity) && !__has_member(I, __stream))
            if (std::distance(a, b) > capacity()) return Self(a, b).swap(*this);
        auto to = begin();
        for (; a != b && to != end(); ++a, ++to) *to = *a;
        for (erase(to, end()); a != b; ++a) emplace_back(*a);
    }
    iterator insert(const_iterator at, initializer_list<T> a) { return insert(at, a.begin(), a.end()); }
    void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }
};

} // namespace std
