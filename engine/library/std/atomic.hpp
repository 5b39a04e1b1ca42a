// <atomic>, <mutex> and a little of <thread>. The only threads are flecs's workers, which take turns.
#pragma once

constexpr bool ATOMIC_FLAG_INIT = false;

namespace std {

enum memory_order {
    memory_order_relaxed,
    memory_order_acquire = 2,
    memory_order_release,
    memory_order_acq_rel,
    memory_order_seq_cst
};

[[native(copy_atomically)]] void __copy_atomically(void *to, const void *from, size_t size);
[[native(add_atomically)]] int __add_atomically(int *counter, int change);
[[native(add_atomically)]] long __add_atomically(long *counter, long change);
[[native(hold_mutex)]] void __hold_mutex(const void *mutex, bool held);
[[native(thread_number)]] unsigned long __thread_number();

template <class T> struct atomic {
    T value;
    Self(T first = T()) : value(first) {}
    Self(const Self &) = delete ("not-allowed|a std::atomic cannot be copied|Copy what load() gives.");
    operator T() const { return load(); }
    T load(int = 0) const {
        T seen = T();
        __copy_atomically(&seen, &value, sizeof(T));
        return seen;
    }
    void store(T next, int = 0) { __copy_atomically(&value, &next, sizeof(T)); }
    T exchange(T next, int = 0) {
        T before = load();
        store(next);
        return before;
    }
    bool compare_exchange_strong(T &expected, T next, int = 0, int = 0) {
        bool is_expected = load() == expected;
        expected = is_expected ? exchange(next) : load();
        return is_expected;
    }
    bool compare_exchange_weak(T &expected, T next, int = 0, int = 0) {
        return compare_exchange_strong(expected, next);
    }
    T fetch_add(T n, int = 0) { return exchange(load() + n); }
    T fetch_sub(T n, int = 0) { return exchange(load() - n); }
    T fetch_and(T bits, int = 0) { return exchange(load() & bits); }
    T fetch_or(T bits, int = 0) { return exchange(load() | bits); }
    T operator=(T next) { return store(next), next; }
    T operator+=(T n) { return fetch_add(n) + n; }
    T operator-=(T n) { return fetch_sub(n) - n; }
    T operator|=(T bits) { return fetch_or(bits) | bits; }
    T operator&=(T bits) { return fetch_and(bits) & bits; }
    T operator++() { return *this += 1; }
    T operator--() { return *this -= 1; }
    T operator++(int) { return fetch_add(1); }
    T operator--(int) { return fetch_sub(1); }
};
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_size_t = atomic<size_t>;

struct atomic_flag {
    atomic<bool> __is_set;
    Self(bool is_set = false) : __is_set(is_set) {}
    bool test(int = 0) const { return __is_set; }
    bool test_and_set(int = 0) { return __is_set.exchange(true); }
    void clear(int = 0) { __is_set = false; }
};

struct mutex {
    atomic<bool> is_locked;
    Self() {}
    Self(const Self &) = delete ("not-allowed|a std::mutex cannot be copied|Pass it by reference.");
    bool try_lock() {
        if (is_locked.exchange(true)) return false;
        __hold_mutex(this, true);
        return true;
    }
    void lock() {
        if (!try_lock())
            __fail("undefined-behaviour", nullptr,
                   "this std::mutex is locked already, so the program would wait for ever");
    }
    void unlock() {
        __hold_mutex(this, false);
        is_locked = false;
    }
};

struct recursive_mutex {
    mutex __inner;
    atomic<unsigned long> __owner, __depth;
    bool try_lock() {
        if (__depth ? __owner != __thread_number() : !__inner.try_lock()) return false;
        return __owner = __thread_number(), ++__depth;
    }
    void lock() {
        if (!try_lock()) __inner.lock();
    }
    void unlock() {
        if (!--__depth) __inner.unlock();
    }
};

// Readers take turns here too, so one may hold it several times over.
struct shared_mutex : recursive_mutex {
    void lock_shared() { lock(); }
    void unlock_shared() { unlock(); }
};
template <class M> struct shared_lock {
    M &__held;
    explicit Self(M &held) : __held(held) { held.lock_shared(); }
    ~Self() { __held.unlock_shared(); }
};
template <class M> shared_lock<M> __make_shared_lock(M &held) { return shared_lock<M>(held); }

struct once_flag {
    mutex __running;
    bool __is_done = false;
};
template <class F, class... A> void call_once(once_flag &flag, F &&f, A &&...a) {
    lock_guard<mutex> lock(flag.__running);
    if (!flag.__is_done) std::invoke(f, (A &&) a...);
    flag.__is_done = true;
}

struct defer_lock_t {};
struct try_to_lock_t {};
struct adopt_lock_t {};
const defer_lock_t defer_lock = {};
const try_to_lock_t try_to_lock = {};
const adopt_lock_t adopt_lock = {};

template <class M> struct lock_guard {
    M &__held;
    Self(M &held, adopt_lock_t) : __held(held) {}
    explicit Self(M &held) : __held(held) { held.lock(); }
    ~Self() { __held.unlock(); }
};
template <class M, class... How> lock_guard<M> __make_lock_guard(M &held, How... how) {
    return lock_guard<M>(held, how...);
}

template <class M> struct unique_lock {
    M *__mutex;
    bool __owns = false;
    explicit Self(M &wanted) : __mutex(&wanted) { lock(); }
    Self(M &wanted, defer_lock_t) : __mutex(&wanted) {}
    Self(M &wanted, try_to_lock_t) : __mutex(&wanted) { try_lock(); }
    Self(M &held, adopt_lock_t) : __mutex(&held), __owns(true) {}
    Self(Self &&other) : __mutex(other.__mutex), __owns(std::exchange(other.__owns, false)) {}
    ~Self() {
        if (__owns) unlock();
    }
    void lock() { __mutex->lock(), __owns = true; }
    bool try_lock() { return __owns = __mutex->try_lock(); }
    void unlock() { __mutex->unlock(), __owns = false; }
    explicit operator bool() const { return __owns; }
    bool owns_lock() const { return __owns; }
};
template <class M, class... How> unique_lock<M> __make_unique_lock(M &held, How... how) {
    return unique_lock<M>(held, how...);
}

template <class... M> struct scoped_lock {
    tuple<M &...> __held;
    explicit Self(M &...held) : __held(held...) { (held.lock(), ...); }
    ~Self() {
        std::apply([](auto &...held) { (held.unlock(), ...); }, __held);
    }
};
template <class... M> scoped_lock<M...> __make_scoped_lock(M &...held) { return scoped_lock<M...>(held...); }

struct thread {
    using id = unsigned long;
    id __id = 0;
    Self() {}
    bool joinable() const { return false; }
    template <class F, class... A>
    explicit Self(F &&, A &&...) = delete (
        "unsupported|starting a std::thread is not supported here|Call the function directly, or use flecs's set_threads.");
    /// 4, whatever the machine.
    static unsigned hardware_concurrency() { return 4; }
};

namespace this_thread {
thread::id get_id() { return __thread_number(); }
} // namespace this_thread

} // namespace std
