// When flecs copies and destroys components that own resources.
#include <flecs.h>
#include <iostream>
#include <memory>
#include <string>
#include <utility>

struct Texture {
    std::string file;
    Texture(std::string f) : file(std::move(f)) { std::cout << "load " << file << "\n"; }
    ~Texture() { std::cout << "unload " << file << "\n"; }
};
struct Sprite {
    std::shared_ptr<Texture> tex;
};
struct Ai {
    std::unique_ptr<int> state = std::make_unique<int>(1);
};

int main() {
    flecs::world w;
    auto orc = w.prefab("Orc").set<Sprite>({std::make_shared<Texture>("orc.png")});
    auto a = w.entity().is_a(orc), b = w.entity().is_a(orc).add<Ai>();
    std::cout << orc.get<Sprite>().tex.use_count() << "\n";
    a.set<Sprite>({std::make_shared<Texture>("boss.png")});
    std::cout << orc.get<Sprite>().tex.use_count() << *b.get<Ai>().state << "\n";
    w.defer_begin();
    a.set<Sprite>({std::make_shared<Texture>("tmp.png")});
    auto c = w.entity().set<Sprite>({std::make_shared<Texture>("never.png")});
    c.destruct();
    std::cout << "merge\n";
    w.defer_end();
    b.destruct();
    orc.destruct();
    std::cout << "last\n";
    a.clear();
    std::cout << "END\n";
}
