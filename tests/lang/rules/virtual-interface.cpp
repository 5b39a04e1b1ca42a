// A virtual base that has no data and is inherited once.
#include <cstdio>
#include <memory>

struct Drawable {
    virtual ~Drawable() = default;
    virtual int layer() const = 0;
};
struct Named {
    virtual ~Named() {}
    virtual const char *name() { return "nobody"; }
};
struct Placed {
    int depth = 5;
};
struct Sprite : Placed, public virtual Drawable, virtual public Named {
    int layer() const override { return depth; }
};
struct Hero : Sprite {
    const char *name() override { return "hero"; }
};

int main() {
    std::unique_ptr<Drawable> drawn = std::make_unique<Hero>();
    printf("%d %s\n", drawn->layer(), dynamic_cast<Named *>(drawn.get())->name());
}
