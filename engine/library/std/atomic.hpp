// <atomic> and <mutex>, for code that guards against threads. There is only ever one.
#pragma once

namespace std {

enum memory_order {
    memory_order_relaxed,
    memory_order_acquire = 2,
    memory_order_release,
    memory_order_acq_rel,
    memory_order_seq_cst
};

template <class T> struct atomic {
    T value;
    Self(T first = T()) : value(first) {}
    Self(const Self &) = delete ("not-allowed|a std::atomic cannot be copied|Copy what load() gives.");
    operator T() const { return value; }
    T load(int = 0) const { return value; }
    void store(T next, int = 0) { value = next; }
    T exchange(T next, int = 0) { return std::exchange(value, next); }
    T fetch_add(T n, int = 0) { return exchange(value + n); }
    T fetch_sub(T n, int = 0) { return exchange(value - n); }
    T operator=(T next) { return value = next; }
    T operator+=(T n) { return value += n; }
    T operator-=(T n) { return value -= n; }
    T operator++() { return ++value; }
    T operator--() { return --value; }
    T operator++(int) { return value++; }
    T operator--(int) { return value--; }
};

struct mutex {
    bool is_locked = false;
    Self() {}
    Self(const Self &) = delete ("not-allowed|a std::mutex cannot be copied|Pass it by reference.");
    bool try_lock() { return !std::exchange(is_locked, true); }
    void lock() {
        if (!try_lock())
            __fail("undefined-behaviour", nullptr,
                   "this std::mutex is locked already, so the program would wait for ever");
    }
    void unlock() { is_locked = false; }
};
template <class M> struct lock_guard {
    M &__held;
    explicit Self(M &held) : __held(held) { held.lock(); }
    ~Self() { __held.unlock(); }
};
template <class M> lock_guard<M> __make_lock_guard(M &held) { return lock_guard<M>(held); }

} // namespace std
