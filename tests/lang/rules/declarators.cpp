// What can be a declaration is one; unions; operators that are rarely overloaded.
#include <cstdio>
#include <type_traits>

struct Lock {
    Lock() { puts("default"); }
    Lock(const Lock &) { puts("copy"); }
    Lock(int, int) { puts("two"); }
    void use() const {}
};
Lock shared;

template <class T> union Slot { T value; unsigned raw; };
template <class T> struct alignas(4 * sizeof(T)) Four { T x; };
struct Empty {};
struct Holder { [[no_unique_address]] Empty empty; int n; };
struct alignas(8) Spacer {};

struct Handle {
    int raw = 4;
    int *operator&() { return &raw; }
    int operator,(int n) { return raw + n; }
};
template <bool B> struct Maybe { explicit(B) Maybe(int) {} };

int main() {
    Lock(shared);
    Lock(shared).use();
    int x = 1;
    Lock function(Lock(), int(x)), object(int(x), 2);
    printf("%d %d\n", std::is_class_v<decltype(function)>, std::is_class_v<decltype(object)>);

    Slot<float> slot;
    slot.value = 1;
    union { int number; unsigned char bytes[4]; };
    number = 0x0102;
    printf("%x %d %zu %zu %zu %zu\n", slot.raw, bytes[1], sizeof slot, sizeof(Four<float>), sizeof(Holder), sizeof(Spacer));

    Handle handle;
    printf("%d %d\n", *&handle, (handle, 3));
    printf("%d %d\n", std::is_convertible_v<int, Maybe<true>>, std::is_convertible_v<int, Maybe<false>>);
}
