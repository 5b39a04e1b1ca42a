// A lock may be taken later, only if it is free, or from someone who holds it already.
#include <cstdio>
#include <mutex>

int main() {
    std::mutex guard;
    {
        std::unique_lock<std::mutex> later(guard, std::defer_lock);
        printf("deferred %d\n", later.owns_lock());
        printf("tried %d\n", later.try_lock());
        later.unlock();
        printf("unlocked %d\n", bool(later));
    }
    if (std::unique_lock attempt{guard, std::try_to_lock}) puts("was free");
    guard.lock();
    { std::lock_guard adopted(guard, std::adopt_lock); }
    guard.lock();
    { std::unique_lock<std::mutex> adopted(guard, std::adopt_lock); }
    printf("free at the end %d\n", guard.try_lock());
    guard.unlock();
}
