// A program's own operators for `new` and `delete`, and the rarer forms of both.
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

struct Pooled {
    virtual ~Pooled() { puts("~Pooled"); }
    static void *operator new(size_t size) { return printf("new %zu\n", size), malloc(size); }
    static void *operator new(size_t size, int pool) { return printf("pool %d\n", pool), ::operator new(size); }
    static void operator delete(void *p, size_t size) { printf("delete %zu\n", size), ::operator delete(p); }
};
struct Bullet : Pooled {
    long position[2];
};

struct Dud : Pooled {
    Dud(int fuse) {
        if (fuse) throw fuse;
    }
};

struct Arena {
    alignas(8) char bytes[64];
};
void *operator new(size_t, Arena &arena) { return arena.bytes; }

int main() {
    Pooled *bullet = new (3) Bullet;
    delete bullet;
    ::delete ::new Pooled;
    puts("a constructor throws");
    for (int fuse = 0; fuse < 2; fuse++) {
        try {
            delete new Dud(fuse);
            throw 0;
        } catch (int thrown) {
            printf("caught %d\n", thrown);
        }
    }
    puts("the library");
    std::make_unique<Bullet>();
    std::make_shared<Bullet>();
    std::vector<Bullet>(1);

    Arena arena;
    printf("%d\n", *new (arena) int(3));
    printf("%d\n", (new (arena.bytes) int[3]{1, 2, 3})[2]);
    (::new (arena.bytes) Bullet)->Bullet::~Bullet();
    printf("%d %g %d\n", *new auto(4), (new std::pair(1, 2.5))->second, !*new (int *)(nullptr));
    delete[] new (std::nothrow) int[2];
    Arena *spare = new struct Arena;
    delete spare;
}
