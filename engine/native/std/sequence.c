// <vector>, <array>, <span>, <deque>, <queue> and <stack>. The first three have pointers for iterators, so a stale one
// is caught like any other dangling pointer.
#include "native/std/std.h"

#include <string.h>

enum { OF_VECTOR, OF_SPAN, OF_ARRAY };

static void item_at(LangCall *call) {
    static const char *const containers[] = {"a vector", "a span", "an array"};
    LangType **arguments = call->self_type->items;
    Span span = call->data == OF_ARRAY ? (Span){call->self, (uint64_t)arguments[1]->number} : read_span(call->self);
    if (call->args[0].u >= span.size)
        stop_aborted(NULL, "index %lld is out of range for %s of size %llu", (long long)call->args[0].i,
                     containers[call->data], (unsigned long long)span.size);
    call->result.p = lang_offset(span.data, (int64_t)(call->args[0].u * lang_size(arguments[0])));
}

static void expose(LangCall *call) {
    call->result.p = read_span(call->self).data;
    lang_truncate(call->result.p, call->args[0].u * lang_size(call->self_type->items[0]));
}

static void spare_slot(LangCall *call) {
    struct {
        Span span;
        uint64_t capacity;
    } vector;
    memcpy(&vector, lang_read(call->self, sizeof vector), sizeof vector);
    call->result.p = 0;
    if (vector.span.size >= vector.capacity) return;
    uint64_t item_size = lang_size(call->self_type->items[0]);
    call->result.p = lang_offset(vector.span.data, (int64_t)(vector.span.size++ * item_size));
    lang_truncate(vector.span.data, vector.span.size * item_size);
    memcpy(lang_write(call->self, sizeof vector), &vector, sizeof vector);
}

// clang-format off
#define INDEXING(container) \
    NATIVE(item_at, container, T &operator[](size_t)), NATIVE(item_at, container, constexpr const T &operator[](size_t) const), \
    NATIVE(item_at, container, T &at(size_t)), NATIVE(item_at, container, const T &at(size_t) const)

static const LangEntry sequences[] = {
    CPP(template<class T> struct vector { T *__data = nullptr; size_t __size = 0, __capacity = 0; }),
    CPP(template<class T, size_t N> struct array { T __data[N ? N : 1]; static constexpr size_t __size = N; }),
    CPP(template<class T> struct span { T *__data = nullptr; size_t __size = 0; }),
    // Each element has a block of its own, so references to it last. `__data` points into the middle of `__slots`.
    CPP(template<class T> struct deque { T **__data = nullptr; size_t __size = 0; vector<T *> __slots; size_t __unused[5] = {}; }),
    CPP(template<class T> struct __slot_iterator {
        T *const *__at;
        static constexpr long __step = 1;
        T &operator*() const {
            if (!*__at) __fail("this iterator does not point at an element of its deque");
            return **__at;
        }
        operator __slot_iterator<const T>() const { return {(const T **)__at}; }
    }),
    CPP(template<class T, class C = deque<T>> struct stack { C __items; }),
    CPP(template<class T, class C = deque<T>> struct queue { C __items; }),
    CPP(template<class T, class C = vector<T>, class L = less<T>> struct priority_queue { C __items; L __less = L(); }),
    CPP(template<class T> vector<T> __make_vector(initializer_list<T> a) { return a; }),
    CPP(template<class T> vector<T> __make_vector(const vector<T> &a) { return a; }),
    CPP(template<class T> vector<T> __make_vector(size_t n, const T &a) { return vector<T>(n, a); }),
    CPP(template<class I> requires(!is_arithmetic_v<I>) auto __make_vector(I a, I b) { return vector<__value_of<I>>(a, b); }),
    CPP(template<class T, class... A> array<T, sizeof...(A) + 1> __make_array(T a, A... rest) { return {a, rest...}; }),
    CPP(template<class C, class F> size_t erase_if(C &c, F f) {
        size_t n = c.size();
        if constexpr (is_pointer_v<typename C::iterator>) c.erase(std::remove_if(c.begin(), c.end(), f), c.end());
        else for (auto a = c.begin(); a != c.end();) if (f(*a)) a = c.erase(a); else ++a;
        return n - c.size();
    }),
    CPP(template<class C, class T> size_t erase(C &c, const T &x) { return std::erase_if(c, [&](auto &a) { return a == x; }); }),
};

static const LangEntry contiguous[] = {
    CPP(using value_type = T),
    CPP(using iterator = T *),
    CPP(using const_iterator = const T *),
    CPP(T *data() { return __data; }),
    CPP(T *begin() { return __data; }),
    CPP(T *end() { return __data + __size; }),
};

static const LangEntry owning[] = {
    CPP(const T *data() const { return __data; }),
    CPP(const T *begin() const { return __data; }),
    CPP(const T *end() const { return __data + __size; }),
};

static const LangEntry array[] = {
    INDEXING(OF_ARRAY),
    CPP(void fill(const T &x) { for (T &a : *this) a = x; }),
    CPP(void swap(Self &b) { std::swap(__data, b.__data); }),
    CPP(template<size_t I> T &__get() { return __data[I]; }),
    CPP(template<size_t I> const T &__get() const { return __data[I]; }),
};

static const LangEntry span[] = {
    CPP(Self() {}),
    CPP(Self(T *a, size_t n) : __data(a), __size(n) {}),
    CPP(template<class C> requires(!__is_same(__bare(C), Self)) Self(C &&c) : Self(std::begin(c), std::size(c)) {}),
    NATIVE(item_at, OF_SPAN, T &operator[](size_t) const),
    CPP(T *data() const { return __data; }),
    CPP(T *begin() const { return __data; }),
    CPP(T *end() const { return __data + __size; }),
    CPP(Self subspan(size_t at, size_t n = -1) const { return {__data + at, std::min(n, __size - at)}; }),
    CPP(Self first(size_t n) const { return subspan(0, n); }),
    CPP(Self last(size_t n) const { return subspan(__size - n); }),
};

// What vector, deque and list have in common.
static const LangEntry resizable[] = {
    CPP(Self() {}),
    CPP(explicit Self(size_t n) { resize(n); }),
    CPP(Self(size_t n, const T &x) { __expect(n); while (n--) push_back(x); }),
    CPP(template<class I> requires(!is_arithmetic_v<I>) Self(I a, I b) {
        __expect(std::distance(a, b));
        for (; a != b; ++a) emplace_back(*a);
    }),
    CPP(Self(initializer_list<T> a) : Self(a.begin(), a.end()) {}),
    CPP(Self(const Self &b) : Self(b.begin(), b.end()) {}),
    CPP(Self(Self &&b) { swap(b); }),
    CPP(Self &operator=(const Self &b) { if (this != &b) assign(b.begin(), b.end()); return *this; }),
    CPP(Self &operator=(Self &&b) { Self old((Self &&)b); swap(old); return *this; }),
    CPP(Self &operator=(initializer_list<T> a) { assign(a); return *this; }),
    CPP(void assign(size_t n, const T &x) { Self a(n, x); assign(a.begin(), a.end()); }),
    CPP(void assign(initializer_list<T> a) { assign(a.begin(), a.end()); }),
    CPP(template<class I> requires(!is_arithmetic_v<I>) void assign(I a, I b) {
        if constexpr (__has_member(Self, capacity))
            if (std::distance(a, b) > capacity()) return Self(a, b).swap(*this);
        auto to = begin();
        for (; a != b && to != end(); ++a, ++to) *to = *a;
        for (erase(to, end()); a != b; ++a) emplace_back(*a);
    }),
    CPP(iterator insert(const_iterator at, initializer_list<T> a) { return insert(at, a.begin(), a.end()); }),
    CPP(iterator insert(const_iterator at, size_t n, const T &x) { Self a(n, x); return insert(at, a.begin(), a.end()); }),
    CPP(void swap(Self &b) { __swap_bytes(this, &b, sizeof b); }),
};

static const LangEntry vector[] = {
    INDEXING(OF_VECTOR),
    // Makes only the first elements of the storage usable, so that reading through end() is caught. Returns it.
    NATIVE(expose, 0, T *__expose(size_t)),
    CPP(~Self() { clear(); __release(__data, "was destroyed with its vector"); }),
    CPP(size_t capacity() const { return __capacity; }),
    CPP(void __expect(size_t n) { reserve(n); }),
    CPP(size_t __grown(size_t n) const { return __size + (n > __size ? n : __size); }),
    // Takes over the storage `to`, in which `gap` new elements already stand at index `at`. As in libstdc++, elements
    // whose move may throw are copied.
    CPP(void __move_to(T *to, size_t capacity, size_t at, size_t gap) {
        if constexpr (is_trivially_copyable_v<T>) {
            memcpy(to, __data, at * sizeof(T));
            memcpy(to + at + gap, __data + at, (__size - at) * sizeof(T));
        } else {
            for (size_t i = 0; i < __size; i++) {
                void *place = to + i + (i < at ? 0 : gap);
                if constexpr (__is_nothrow_movable(T) || !is_copy_constructible_v<T>) new (place) T((T &&)__data[i]);
                else new (place) T((const T &)__data[i]);
                if constexpr (__is_nothrow_movable(T)) __data[i].~T();
            }
            if constexpr (!__is_nothrow_movable(T)) std::destroy(__data, __data + __size);
        }
        __release(__data, "was moved when its vector grew");
        __data = to;
        __capacity = capacity;
        __expose(__size += gap);
    }),
    CPP(static T *__storage(size_t n) { return (T *)__allocate(n, sizeof(T)); }),
    CPP(void reserve(size_t n) { if (n > __capacity) __move_to(__storage(n), n, __size, 0); }),
    CPP(void shrink_to_fit() { if (__size < __capacity) __move_to(__storage(__size), __size, __size, 0); }),
    // Makes `n` elements at index `at` with `make`. Unless the vector has to grow, `at` must be its end.
    CPP(template<class F> T *__add(size_t at, size_t n, F make) {
        size_t capacity = n > __capacity - __size ? __grown(n) : 0;
        T *to = capacity ? __storage(capacity) : __expose(__size + n);
        for (size_t i = 0; i < n; i++) make(to + at + i);
        if (capacity) __move_to(to, capacity, at, n); else __size += n;
        return to + at;
    }),
    // Counts one more element and returns its place, or null if the vector is full.
    NATIVE(spare_slot, 0, void *__spare_slot()),
    CPP(void push_back(const T &x) { if (void *slot = __spare_slot()) new (slot) T(x); else emplace_back(x); }),
    CPP(void push_back(T &&x) { if (void *slot = __spare_slot()) new (slot) T((T &&)x); else emplace_back((T &&)x); }),
    CPP(template<class... A> T *__emplace(size_t at, A &&...a) {
        size_t capacity = __size < __capacity ? 0 : __grown(1);
        T *to = capacity ? __storage(capacity) : __expose(__size + 1);
        std::construct_at(to + at, (A &&)a...);
        if (capacity) __move_to(to, capacity, at, 1); else __size++;
        return to + at;
    }),
    CPP(template<class... A> T &emplace_back(A &&...a) { return *__emplace(__size, (A &&)a...); }),
    CPP(size_t __index(const T *at) const {
        if (at < __data || at > __data + __size)
            __fail("this iterator does not point into the vector|Adding to a vector can move its elements: get the iterator again.");
        return at - __data;
    }),
    CPP(T *insert(const T *at, T &&x) {
        size_t i = __index(at);
        if (i == __size || __size == __capacity) return __emplace(i, (T &&)x);
        push_back((T &&)back());
        std::move_backward(__data + i, end() - 2, end() - 1);
        __data[i] = (T &&)x;
        return __data + i;
    }),
    CPP(template<class... A> T *emplace(const T *at, A &&...a) {
        if (at == end() || __size == __capacity) return __emplace(__index(at), (A &&)a...);
        Self held;
        return insert(at, (T &&)held.emplace_back((A &&)a...));
    }),
    CPP(T *insert(const T *at, const T &x) { return emplace(at, x); }),
    CPP(template<class I> requires(!is_arithmetic_v<I>) T *insert(const T *at, I a, I b) {
        size_t i = __index(at), n = std::distance(a, b), place = n > __capacity - __size ? i : __size;
        __add(place, n, [&](T *to) { new (to) T(*a); ++a; });
        if (place != i) std::rotate(__data + i, __data + place, end());
        return __data + i;
    }),
    CPP(void __shrink(size_t n) { std::destroy(__data + n, __data + __size); __expose(__size = n); }),
    CPP(T *erase(const T *a, const T *b) {
        size_t i = __index(a), j = __index(b);
        if (i > j) __fail("the range to erase ends before it starts");
        if (i < j) __shrink(std::move(__data + j, end(), __data + i) - __data);
        return __data + i;
    }),
    CPP(T *erase(const T *at) {
        if (at == end()) __fail("erase() was given the vector's end()|Check that the element was found first.");
        return erase(at, at + 1);
    }),
    CPP(void pop_back() { __need_item("pop_back"); __shrink(__size - 1); }),
    CPP(void clear() { __shrink(0); }),
    CPP(void resize(size_t n) { if (n < __size) __shrink(n); else __add(__size, n - __size, [](T *to) { new (to) T(); }); }),
    CPP(void resize(size_t n, const T &x) { if (n < __size) __shrink(n); else __add(__size, n - __size, [&](T *to) { new (to) T(x); }); }),
};

// What deque and list build on emplace() and erase().
static const LangEntry double_ended[] = {
    CPP(void __expect(size_t) {}),
    CPP(template<class... A> T &emplace_back(A &&...a) { return *emplace(end(), (A &&)a...); }),
    CPP(template<class... A> T &emplace_front(A &&...a) { return *emplace(begin(), (A &&)a...); }),
    CPP(void push_back(const T &x) { emplace_back(x); }),
    CPP(void push_back(T &&x) { emplace_back((T &&)x); }),
    CPP(void push_front(const T &x) { emplace_front(x); }),
    CPP(void push_front(T &&x) { emplace_front((T &&)x); }),
    CPP(void pop_back() { __need_item("pop_back"); erase(std::prev(end())); }),
    CPP(void pop_front() { __need_item("pop_front"); erase(begin()); }),
    CPP(iterator insert(const_iterator at, const T &x) { return emplace(at, x); }),
    CPP(iterator insert(const_iterator at, T &&x) { return emplace(at, (T &&)x); }),
    CPP(template<class I> requires(!is_arithmetic_v<I>) iterator insert(const_iterator at, I a, I b) {
        long n = 0;
        iterator to = erase(at, at);
        for (; a != b; ++a, n++) ++(to = emplace(to, *a));
        return std::prev(to, n);
    }),
    CPP(void resize(size_t n) { while (__size > n) pop_back(); while (__size < n) emplace_back(); }),
    CPP(void resize(size_t n, const T &x) { while (__size > n) pop_back(); while (__size < n) push_back(x); }),
};

static const LangEntry deque[] = {
    CPP(using value_type = T),
    CPP(using iterator = __slot_iterator<T>),
    CPP(using const_iterator = __slot_iterator<const T>),
    CPP(~Self() { clear(); }),
    CPP(iterator begin() { return {__data}; }),
    CPP(iterator end() { return {__data + __size}; }),
    CPP(const_iterator begin() const { return {(const T **)__data}; }),
    CPP(const_iterator end() const { return {(const T **)__data + __size}; }),
    CPP(T &at(size_t i) {
        if (i >= __size) __fail("index %ld is out of range for a deque of size %zu", i, __size);
        return *__data[i];
    }),
    CPP(const T &at(size_t i) const { return ((Self *)this)->at(i); }),
    CPP(T &operator[](size_t i) { return at(i); }),
    CPP(const T &operator[](size_t i) const { return at(i); }),
    CPP(template<class... A> iterator emplace(const_iterator at, A &&...a) {
        size_t i = (T **)at.__at - __data;
        T *item = std::construct_at((T *)__allocate(1, sizeof(T)), (A &&)a...);
        if (__data == __slots.begin() || __data + __size == __slots.end()) {
            vector<T *> slots(3 * __size + 8);
            __data = (T **)memcpy(&slots[__size + 4], __data, 8 * __size);
            __slots.swap(slots);
        }
        if (i) memmove(__data + i + 1, __data + i, 8 * (__size - i)); else __data--;
        __data[i] = item;
        __size++;
        return {__data + i};
    }),
    CPP(iterator erase(const_iterator a, const_iterator b) {
        size_t i = (T **)a.__at - __data, n = b - a;
        for (; a != b; ++a) { (*a).~T(); __release(&*a, "was removed from its deque"); *(T **)a.__at = nullptr; }
        __size -= n;
        if (i) memset((T **)memmove(__data + i, __data + i + n, 8 * (__size - i)) + __size - i, 0, 8 * n); else __data += n;
        return {__data + i};
    }),
    CPP(iterator erase(const_iterator at) { return erase(at, at + 1); }),
    CPP(void clear() { erase(begin(), end()); }),
};

static const LangEntry adaptor[] = {
    CPP(using value_type = T),
    CPP(Self() {}),
    CPP(size_t size() const { return __items.size(); }),
    CPP(bool empty() const { return __items.empty(); }),
    CPP(void push(const T &x) { emplace(x); }),
    CPP(void push(T &&x) { emplace((T &&)x); }),
    CPP(void swap(Self &b) { __items.swap(b.__items); }),
};

static const LangEntry unsorted_adaptor[] = {
    CPP(explicit Self(C items) : __items((C &&)items) {}),
    CPP(template<class... A> T &emplace(A &&...a) { return __items.emplace_back((A &&)a...); }),
};

static const LangEntry stack[] = {
    CPP(T &top() { __items.__need_item("top"); return __items.back(); }),
    CPP(const T &top() const { return ((Self *)this)->top(); }),
    CPP(void pop() { __items.__need_item("pop"); __items.pop_back(); }),
};

static const LangEntry queue[] = {
    CPP(T &front() { return __items.front(); }),
    CPP(T &back() { return __items.back(); }),
    CPP(const T &front() const { return __items.front(); }),
    CPP(const T &back() const { return __items.back(); }),
    CPP(void pop() { __items.__need_item("pop"); __items.pop_front(); }),
};

static const LangEntry priority_queue[] = {
    CPP(explicit Self(const L &less) : __less(less) {}),
    CPP(template<class I> Self(I a, I b) : __items(a, b) { std::make_heap(__items.begin(), __items.end(), __less); }),
    CPP(const T &top() const { __items.__need_item("top"); return __items.front(); }),
    CPP(template<class... A> void emplace(A &&...a) {
        __items.emplace_back((A &&)a...);
        std::push_heap(__items.begin(), __items.end(), __less);
    }),
    CPP(void pop() { __items.__need_item("pop"); std::pop_heap(__items.begin(), __items.end(), __less); __items.pop_back(); }),
};

DEFINE_LIBRARY(std_sequence,
    LANG_SECTION("std", sequences),
    LANG_SECTION("std::vector std::array std::span", contiguous),
    LANG_SECTION("std::vector std::array", owning),
    LANG_SECTION("std::array", array),
    LANG_SECTION("std::span", span),
    LANG_SECTION("std::vector std::deque std::list", resizable),
    LANG_SECTION("std::vector", vector),
    LANG_SECTION("std::deque std::list", double_ended),
    LANG_SECTION("std::deque", deque),
    LANG_SECTION("std::stack std::queue std::priority_queue", adaptor),
    LANG_SECTION("std::stack std::queue", unsorted_adaptor),
    LANG_SECTION("std::stack", stack),
    LANG_SECTION("std::queue", queue),
    LANG_SECTION("std::priority_queue", priority_queue));
// clang-format on
