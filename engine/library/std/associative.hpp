// <list>, <map>, <set>, <unordered_map> and <unordered_set>.
//
// Each is a ring of nodes in iteration order, closed by a sentinel whose `up` is itself. An element lies right after
// its node, in one block. The ordered containers also link their nodes into a treap, under the sentinel's first child,
// with `rank` as the priority. The unordered ones keep the hash in `rank`, and each bucket's nodes side by side in the
// ring.
#pragma once

namespace std {

struct __node {
    __node *next, *prev, *up, *child[2];
    size_t rank;

    static __node *make(size_t size) {
        return (__node *)memset(__allocate(1, sizeof(__node) + size), 0, sizeof(__node));
    }
    static __node *ring() {
        __node *n = make(0);
        return n->next = n->prev = n->up = n;
    }
    void link_before(__node *n) {
        next = n;
        prev = n->prev;
        n->prev = prev->next = this;
    }
    void unlink() {
        prev->next = next;
        next->prev = prev;
    }
    __node *&place() { return up->child[up->child[1] == this]; }
    void rotate_up() {
        __node *parent = up;
        bool side = parent->child[1] == this;
        parent->place() = this;
        up = parent->up;
        if ((parent->child[side] = child[!side])) child[!side]->up = parent;
        child[!side] = parent;
        parent->up = this;
    }
};
template <class T> [[shown_by(show_iterator)]] struct __node_iterator {
    __node *__at = nullptr;
    T *operator->() const {
        if (__at->up == __at)
            __fail("invalid-pointer", "Compare it with end() first.", "the end() iterator was dereferenced");
        return (T *)(__at + 1);
    }
    T &operator*() const { return *operator->(); }
    Self &operator++() {
        __at = __at->next;
        return *this;
    }
    Self &operator--() {
        __at = __at->prev;
        return *this;
    }
    operator __node_iterator<const T>() const { return {__at}; }
};

template <class T, class Allocator = allocator<T>> [[shown_by(show_ring)]] struct list {
    __node *__end = __node::ring();
    size_t __size = 0;
    size_t __unused = 0;
    using value_type = T;

    using iterator = __node_iterator<T>;
    void __detach(__node *) {}
    void __drop(bool is_front, size_t) { erase(is_front ? begin() : --end()); }
    template <class... A> iterator emplace(const_iterator at, A &&...a) { return __place(at, (A &&) a...); }
    template <class... A> iterator __place(const_iterator at, A &&...a) {
        __node *n = __make((A &&) a...);
        n->link_before(at.__at);
        __size++;
        return {n};
    }
    size_t remove(T x) { return std::erase(*this, x); }
    template <class F> size_t remove_if(F f) { return std::erase_if(*this, f); }
    template <class F = equal_to<>> size_t unique(F same = F()) {
        size_t before = __size;
        for (iterator kept = begin(), at = kept; kept != end() && ++(at = kept) != end();)
            if (same(*kept, *at))
                erase(at);
            else
                kept = at;
        return before - __size;
    }
    template <class L = less<>> void merge(Self &from, L less = L()) {
        for (iterator at = begin(); &from != this && !from.empty(); splice(at, from, from.begin()))
            while (at != end() && !less(from.front(), *at)) ++at;
    }
    void reverse() {
        __node *n = __end;
        do std::swap(n->next, n->prev);
        while ((n = n->prev) != __end);
    }
    template <class L = less<>> void sort(L less = L()) {
        vector<__node *> order;
        for (__node *n = __end->next; n != __end; n = n->next) order.push_back(n);
        std::stable_sort(order.begin(), order.end(),
                         [&](__node *a, __node *b) { return less(*(T *)(a + 1), *(T *)(b + 1)); });
        for (__node *n : order) {
            n->unlink();
            n->link_before(__end);
        }
    }
};
template <class K, class T, class L = less<K>, class Allocator = allocator<pair<const K, T>>>
[[shown_by(show_map)]] struct map {
    __node *__end = __node::ring();
    size_t __size = 0;
    L __rule = L();
    size_t __unused[3] = {};
    using value_type = pair<const K, T>;
    static constexpr bool __is_unique = true;
};
template <class K, class T, class L = less<K>, class Allocator = allocator<pair<const K, T>>>
[[shown_by(show_map)]] struct multimap {
    __node *__end = __node::ring();
    size_t __size = 0;
    L __rule = L();
    size_t __unused[3] = {};
    using value_type = pair<const K, T>;
    static constexpr bool __is_unique = false;
};
template <class K, class T, class L = hash<K>, class E = equal_to<K>, class Allocator = allocator<pair<const K, T>>>
[[shown_by(show_map)]] struct unordered_map {
    __node *__end = __node::ring();
    size_t __size = 0;
    vector<__node *> __buckets;
    L __rule = L();
    size_t __unused = 0;
    using value_type = pair<const K, T>;
    static constexpr bool __is_unique = true;
};
template <class K, class L = less<K>, class Allocator = allocator<K>> [[shown_by(show_ring)]] struct set {
    __node *__end = __node::ring();
    size_t __size = 0;
    L __rule = L();
    size_t __unused[3] = {};
    using value_type = K;
    static constexpr bool __is_unique = true;
};
template <class K, class L = less<K>, class Allocator = allocator<K>> [[shown_by(show_ring)]] struct multiset {
    __node *__end = __node::ring();
    size_t __size = 0;
    L __rule = L();
    size_t __unused[3] = {};
    using value_type = K;
    static constexpr bool __is_unique = false;
};
template <class K, class L = hash<K>, class E = equal_to<K>, class Allocator = allocator<K>>
[[shown_by(show_ring)]] struct unordered_set {
    __node *__end = __node::ring();
    size_t __size = 0;
    vector<__node *> __buckets;
    L __rule = L();
    size_t __unused = 0;
    using value_type = K;
    static constexpr bool __is_unique = true;
};
template <class K, class T, class L = hash<K>, class E = equal_to<K>, class Allocator = allocator<pair<const K, T>>>
[[shown_by(show_map)]] struct unordered_multimap {
    __node *__end = __node::ring();
    size_t __size = 0;
    vector<__node *> __buckets;
    L __rule = L();
    size_t __unused = 0;
    using value_type = pair<const K, T>;
    static constexpr bool __is_unique = false;
};
template <class K, class L = hash<K>, class E = equal_to<K>, class Allocator = allocator<K>>
[[shown_by(show_ring)]] struct unordered_multiset {
    __node *__end = __node::ring();
    size_t __size = 0;
    vector<__node *> __buckets;
    L __rule = L();
    size_t __unused = 0;
    using value_type = K;
    static constexpr bool __is_unique = false;
};
template <class K> set<K> __make_set(initializer_list<K> a) { return a; }

// An element that has been taken out of its container, of whose type C is.
template <class C> struct __node_handle {
    __node *__held = nullptr;
    using __element = typename C::value_type;
    Self(__node *held = nullptr) : __held(held) {}
    Self(Self &&b) : __held(std::exchange(b.__held, nullptr)) {}
    Self &operator=(Self &&b) { return std::swap(__held, b.__held), Self((Self &&) b), *this; }
    ~Self() {
        if (__held) C::__drop(__held);
    }
    bool empty() const { return !__held; }
    explicit operator bool() const { return __held; }
    __element &value() const { return *(__element *)(__held + 1); }
    auto &key() const { return (typename C::key_type &)value().first; }
    auto &mapped() const { return value().second; }
};
template <class C> struct __insert_result {
    typename C::iterator position;
    bool inserted;
    __node_handle<C> node;
};

// Whether a container may compare its keys with other types.
template <class L>
constexpr bool __is_transparent = __has_member(L, is_transparent) || __is_same(L, less<>) || __is_same(L, greater<>);

// The bucket counts that libstdc++ picks from, up to more than a run has memory for.
size_t __bucket_count(size_t least) {
    static const unsigned primes[] = {
        2,      3,      5,      7,      11,     13,     17,     19,     23,     29,     31,     37,     41,     43,
        47,     53,     59,     61,     67,     71,     73,     79,     83,     89,     97,     103,    109,    113,
        127,    137,    139,    149,    157,    167,    179,    193,    199,    211,    227,    241,    257,    277,
        293,    313,    337,    359,    383,    409,    439,    467,    503,    541,    577,    619,    661,    709,
        761,    823,    887,    953,    1031,   1109,   1193,   1289,   1381,   1493,   1613,   1741,   1879,   2029,
        2179,   2357,   2549,   2753,   2971,   3209,   3469,   3739,   4027,   4349,   4703,   5087,   5503,   5953,
        6427,   6949,   7517,   8123,   8783,   9497,   10273,  11113,  12011,  12983,  14033,  15173,  16411,  17749,
        19183,  20753,  22447,  24281,  26267,  28411,  30727,  33223,  35933,  38873,  42043,  45481,  49201,  53201,
        57557,  62233,  67307,  72817,  78779,  85229,  92203,  99733,  107897, 116731, 126271, 136607, 147793, 159871,
        172933, 187091, 202409, 218971, 236897, 256279, 277261, 299951, 324503, 351061, 379787, 410857, 444487, 480881,
        520241, 562841, 608903, 658753, 712697, 771049, 834181};
    for (size_t n : primes)
        if (n >= least) return n;
    return least | 1;
}

// Containers supply __detach(), which takes a node out of their index.
[[members_of(list, map, multimap, set, multiset, unordered_map, unordered_set, unordered_multimap,
             unordered_multiset)]] struct ring_members {
    using const_iterator = __node_iterator<const value_type>;
    ~Self() {
        clear();
        __release(__end, "was destroyed with its container");
    }
    iterator begin() { return {__end->next}; }
    iterator end() { return {__end}; }
    const_iterator begin() const { return {__end->next}; }
    const_iterator end() const { return {__end}; }
    template <class... A> static __node *__make(A &&...a) {
        static_assert(__is_library(Allocator), "unsupported|an allocator of the program's own is not supported here");
        __node *n = __node::make(sizeof(value_type));
        std::construct_at((value_type *)(n + 1), (A &&) a...);
        return n;
    }
    static void __drop(__node *n) {
        std::destroy_at((value_type *)(n + 1));
        __release(n, "was removed from its container");
    }
    __node *__take_out(__node *n) {
        if (n == __end)
            __fail("invalid-argument", "Check that the element was found first.",
                   "erase() was given the container's end()");
        __detach(n);
        n->unlink();
        __size--;
        return n;
    }
    iterator erase(const_iterator at) {
        __node *next = at.__at->next;
        __drop(__take_out(at.__at));
        return {next};
    }
    iterator erase(const_iterator a, const_iterator b) {
        while (a != b) a = erase(a);
        return {b.__at};
    }
};

[[members_of(list, unordered_map, unordered_set, unordered_multimap,
             unordered_multiset)]] struct forward_cleared_members {
    void clear() { erase(begin(), end()); }
};

// Containers supply __find(), which gives the sentinel for a missing key, __attach() and __copy().
[[members_of(map, multimap, set, multiset, unordered_map, unordered_set, unordered_multimap,
             unordered_multiset)]] struct keyed_members {
    using key_type = K;
    Self() {}
    explicit Self(const L &rule) : __rule(rule) {}
    template <class I> Self(I a, I b) { insert(a, b); }
    template <class I> Self(I a, I b, const L &rule) : __rule(rule) { insert(a, b); }
    Self(initializer_list<value_type> a) { insert(a); }
    Self(initializer_list<value_type> a, const L &rule) : __rule(rule) { insert(a); }
    Self(const Self &b) : __rule(b.__rule) { __copy(b); }
    Self(Self &&b) : __rule(b.__rule) { swap(b); }
    Self &operator=(const Self &b) {
        if (this != &b) {
            clear();
            if constexpr (!__is_empty(L)) __rule = b.__rule;
            __copy(b);
        }
        return *this;
    }
    Self &operator=(Self &&b) {
        clear();
        swap(b);
        return *this;
    }
    Self &operator=(initializer_list<value_type> a) {
        clear();
        if constexpr (__has_member(Self, rehash))
            if (a.size() > bucket_count()) rehash(a.size());
        insert(a);
        return *this;
    }
    void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }
    static const K &__key(const void *n) { return *(K *)((__node *)n + 1); }
    iterator find(const K &k) { return {__find(k)}; }
    const_iterator find(const K &k) const { return {__find(k)}; }
    bool contains(const K &k) const { return __find(k) != __end; }
    size_t count(const K &k) const {
        if constexpr (__is_unique) return contains(k);
        auto [first, last] = equal_range(k);
        return std::distance(first, last);
    }
    template <class Q>
    requires(__is_transparent<L>) iterator find(const Q &k) { return {__find(k)}; }
    template <class Q>
    requires(__is_transparent<L>) const_iterator find(const Q &k)
    const { return {__find(k)}; }
    template <class Q>
    requires(__is_transparent<L>) bool contains(const Q &k) const { return __find(k) != __end; }
    template <class Q>
    requires(__is_transparent<L>) size_t count(const Q &k)
    const {
        if constexpr (__has_member(Self, rehash))
            return __is_unique ? contains(k) : count(K(k));
        else
            return std::distance(lower_bound(k), upper_bound(k));
    }
    size_t erase(const K &k) {
        size_t n = count(k);
        const_iterator at = find(k);
        for (size_t i = 0; i < n; i++) at = erase(at);
        return n;
    }
    template <class... A> auto emplace(A &&...a) {
        // A map that is given a key and a value looks for the key before it makes anything.
        if constexpr (sizeof...(A) == 2 && __has_member(Self, try_emplace) && __has_member(Self, lower_bound))
            if constexpr (__is_same(__bare(typename __nth<0, A...>::type), K))
                if (__node *found = __find(std::get<0>(std::tie(a...))); found != __end)
                    return pair<iterator, bool>(iterator{found}, false);
        __node *n = __make((A &&) a...);
        if constexpr (__is_unique) {
            __node *found = __find(__key(n));
            if (found == __end)
                __attach(n);
            else
                __drop(n);
            return pair<iterator, bool>(iterator{found == __end ? n : found}, found == __end);
        } else {
            __attach(n);
            return iterator{n};
        }
    }

    // A key lies at the start of its element, whether that is a pair or the key alone.
    template <class V> auto __insert(V &&x) {
        if constexpr (__is_unique)
            if (__node *found = __find(*(K *)&x); found != __end) return pair<iterator, bool>(iterator{found}, false);
        return emplace((V &&) x);
    }
    auto insert(const value_type &x) { return __insert(x); }
    auto insert(value_type &&x) { return __insert((value_type &&) x); }
    // Among equal keys, the element goes as near to the hint as it can.
    template <class... A> iterator emplace_hint(const_iterator hint, A &&...a) {
        if constexpr (__is_unique) {
            return emplace((A &&) a...).first;
        } else if constexpr (__has_member(Self, rehash)) {
            __fail("unsupported", nullptr, "a hint for an unordered container with equal keys is not supported here");
        } else {
            __node *n = __make((A &&) a...), *next = hint.__at;
            if (next != __end && __rule(__key(next), __key(n)))
                next = __bound(__key(n), false);
            else if (next->prev != __end && __rule(__key(n), __key(next->prev)))
                next = __bound(__key(n), true);
            return __attach_before(n, next), iterator{n};
        }
    }
    iterator insert(const_iterator hint, const value_type &x) { return emplace_hint(hint, x); }
    iterator insert(const_iterator hint, value_type &&x) { return emplace_hint(hint, (value_type &&) x); }
    template <class I> void insert(I a, I b) {
        for (; a != b; ++a) insert(*a);
    }
    void insert(initializer_list<value_type> a) { insert(a.begin(), a.end()); }

    using node_type = __node_handle<Self>;
    node_type extract(const_iterator at) { return __take_out(at.__at); }
    node_type extract(const K &k) { return contains(k) ? __take_out(__find(k)) : nullptr; }
    auto insert(node_type &&handle) {
        __node *n = handle.__held, *found = n && __is_unique ? __find(__key(n)) : __end;
        bool is_added = n && found == __end;
        if (is_added) __attach(found = std::exchange(handle.__held, nullptr));
        if constexpr (__is_unique)
            return __insert_result<Self>{{found}, is_added, (node_type &&) handle};
        else
            return iterator{found};
    }
    template <class C> void merge(C &&from) {
        if constexpr (__has_member(Self, rehash))
            __fail("unsupported", nullptr, "merging unordered containers is not supported here");
        for (__node *n = from.__end->next, *next; n != from.__end; n = next)
            if (next = n->next; !__is_unique || !contains(__key(n))) __attach(from.__take_out(n));
    }
};

[[members_of(set, multiset, unordered_set, unordered_multiset)]] struct set_members {
    using iterator = const_iterator;
};

[[members_of(map, multimap, unordered_map, unordered_multimap)]] struct any_map_members {
    using mapped_type = T;
    using iterator = __node_iterator<value_type>;
};

[[members_of(map, unordered_map)]] struct unique_map_members {
    template <class Q, class... A> __node *__add(Q &&k, A &&...a) {
        __node *n = __node::make(sizeof(value_type));
        new (n + 1) K((Q &&) k);
        std::construct_at(&__mapped(n), (A &&) a...);
        __attach(n);
        return n;
    }
    template <class A, class B>
    requires(!__is_const(A)) auto insert(pair<A, B> &&x) { return try_emplace((A &&) x.first, (B &&) x.second); }
    static T &__mapped(__node *n) { return ((value_type *)(n + 1))->second; }
    T &operator[](const K &k) {
        __node *n = __find(k);
        return __mapped(n == __end ? __add(k) : n);
    }
    T &operator[](K &&k) {
        __node *n = __find(k);
        return __mapped(n == __end ? __add((K &&) k) : n);
    }
    T &at(const K &k) {
        __node *n = __find(k);
        if (n == __end) __offer<out_of_range>(__has_member(Self, rehash) ? "unordered_map::at" : "map::at");
        if (n == __end)
            __fail("uncaught-exception", "Check with contains() or find() first.",
                   "at() was given a key that is not in the map, which throws std::out_of_range");
        return __mapped(n);
    }
    const T &at(const K &k) const { return ((Self *)this)->at(k); }
    template <class... A> pair<iterator, bool> try_emplace(const K &k, A &&...a) {
        __node *n = __find(k);
        return {iterator{n == __end ? __add(k, (A &&) a...) : n}, n == __end};
    }
    template <class... A> pair<iterator, bool> try_emplace(K &&k, A &&...a) {
        __node *n = __find(k);
        return {iterator{n == __end ? __add((K &&) k, (A &&) a...) : n}, n == __end};
    }
    template <class Q = K, class V = T> pair<iterator, bool> insert_or_assign(Q &&k, V &&x) {
        auto result = try_emplace((Q &&) k, (V &&) x);
        if (!result.second) result.first->second = (V &&) x;
        return result;
    }
};

[[members_of(map, multimap, set, multiset)]] struct tree_members {
    using key_compare = L;
    [[native(plain_bound)]] __node *__plain_bound(const K &, bool is_upper) const;
    template <class Q> __node *__bound(const Q &k, bool is_upper) const {
        if constexpr (__is_same(Q, K) && __is_same(L, less<K>) && (is_integral_v<K> || __is_same(K, string)))
            return __plain_bound(k, is_upper);
        __node *found = __end;
        for (__node *n = __end->child[0]; n;) {
            bool is_before = is_upper ? !__rule(k, *(const K *)(n + 1)) : __rule(*(const K *)(n + 1), k);
            if (!is_before) found = n;
            n = n->child[is_before];
        }
        return found;
    }
    template <class Q> __node *__find(const Q &k) const {
        __node *n = __bound(k, false);
        return n == __end || __rule(k, __key(n)) ? __end : n;
    }
    void __attach_before(__node *n, __node *next) {
        n->child[0] = n->child[1] = nullptr;
        n->up = next->child[0] ? next->prev : next;
        n->up->child[n->up != next] = n;
        n->link_before(next);
        n->rank = __end->rank = __end->rank * 6364136223846793005 + 1442695040888963407;
        while (n->up != __end && n->up->rank < n->rank) n->rotate_up();
        __size++;
    }
    void __attach(__node *n) { __attach_before(n, __bound(__key(n), true)); }
    void __detach(__node *n) {
        while (n->child[0] || n->child[1])
            n->child[!n->child[0] || (n->child[1] && n->child[1]->rank > n->child[0]->rank)]->rotate_up();
        n->place() = nullptr;
    }
    void __copy(const Self &b) {
        for (auto &x : b) __attach_before(__make(x), __end);
    }

    // libstdc++ destroys the elements from the last to the first.
    void clear() {
        for (__end->child[0] = nullptr; __size; __size--) {
            __node *n = __end->prev;
            n->unlink();
            __drop(n);
        }
    }
    iterator lower_bound(const K &k) { return {__bound(k, false)}; }
    iterator upper_bound(const K &k) { return {__bound(k, true)}; }
    const_iterator lower_bound(const K &k) const { return {__bound(k, false)}; }
    const_iterator upper_bound(const K &k) const { return {__bound(k, true)}; }
    template <class Q>
    requires(__is_transparent<L>) iterator lower_bound(const Q &k)
    const { return {__bound(k, false)}; }
    template <class Q>
    requires(__is_transparent<L>) iterator upper_bound(const Q &k)
    const { return {__bound(k, true)}; }
    pair<iterator, iterator> equal_range(const K &k) { return {lower_bound(k), upper_bound(k)}; }
    pair<const_iterator, const_iterator> equal_range(const K &k) const { return {lower_bound(k), upper_bound(k)}; }
};

// A new node goes before those with its key, or else to the front of its bucket, and a new bucket goes to the front of
// the ring: libstdc++'s order.
[[members_of(unordered_map, unordered_set, unordered_multimap, unordered_multiset)]] struct hashed_members {
    explicit Self(size_t n, const L &rule = L()) : __rule(rule) {
        if (n) rehash(n);
    }
    using hasher = L;
    using key_equal = E;
    Self(size_t n, const L &rule, const E &) : Self(n, rule) {
        static_assert(__is_empty(E), "unsupported|a test for equal keys that has a state is not supported here");
    }
    pair<iterator, iterator> equal_range(const K &k) {
        __node *first = __find(k), *last = first;
        while (last != __end && (last == first || E()(k, __key(last)))) last = last->next;
        return {iterator{first}, iterator{last}};
    }
    pair<const_iterator, const_iterator> equal_range(const K &k) const { return ((Self *)this)->equal_range(k); }
    size_t bucket_count() const { return __buckets.empty() ? 1 : __buckets.size(); }
    __node *&__bucket(size_t hash) const { return __buckets.__data[hash % __buckets.__size]; }
    __node *__next_in_bucket(__node *n) const {
        return n->next != __end && &__bucket(n->next->rank) == &__bucket(n->rank) ? n->next : nullptr;
    }
    template <class Q> __node *__find(const Q &k) const {
        size_t hash = __rule(k);
        for (__node *n = __size ? __bucket(hash) : nullptr; n; n = __next_in_bucket(n))
            if (n->rank == hash && E()(k, __key(n))) return n;
        return __end;
    }
    void __link(__node *n) {
        __node *&first = __bucket(n->rank);
        n->link_before(first ? first : __end->next);
        first = n;
    }
    void rehash(size_t n) {
        n = __bucket_count(n > __size ? n : __size + 1);
        if (n == __buckets.size()) return;
        __buckets = vector<__node *>(n);
        __node *next = __end->next;
        __end->next = __end->prev = __end;
        for (__node *before = nullptr; next != __end;) {
            __node *moved = next;
            next = next->next;
            if (!__is_unique && before && &__bucket(before->rank) == &__bucket(moved->rank))
                moved->link_before(before->next);
            else
                __link(moved);
            before = moved;
        }
    }
    void reserve(size_t n) { rehash(n); }
    void __attach(__node *n) {
        if (__size >= __buckets.size()) rehash(__size ? 2 * __size + (__size < 2) : 12);
        n->rank = __rule(__key(n));
        if (__node *same = __is_unique ? __end : __find(__key(n)); same != __end && same != __bucket(n->rank))
            n->link_before(same);
        else
            __link(n);
        __size++;
    }
    void __detach(__node *n) {
        if (__bucket(n->rank) == n) __bucket(n->rank) = __next_in_bucket(n);
    }
    void __copy(const Self &b) {
        __buckets = vector<__node *>(b.__buckets.size());
        for (__node *from = b.__end->next; from != b.__end; from = from->next, __size++) {
            __node *n = __make(*(const value_type *)(from + 1));
            n->link_before(__end);
            if (!__bucket(n->rank = from->rank)) __bucket(n->rank) = n;
        }
    }
    bool operator==(const Self &b) const {
        if constexpr (!__is_unique) return std::is_permutation(begin(), end(), b.begin(), b.end());
        for (auto &x : b)
            if (auto at = find(*(K *)&x); at == end() || !(*at == x)) return false;
        return __size == b.__size;
    }
    bool operator!=(const Self &b) const { return !(*this == b); }
};

} // namespace std
