// Random systems in random phases, which change the world while it runs.
#include <flecs.h>
#include <iostream>

struct A { int v; }; struct B { int v; }; struct C { int v; }; struct T {}; struct G { int v; }; struct Zone {};

int by_a(flecs::entity_t, const A *a, flecs::entity_t, const A *b) { return a->v - b->v; }

void world0() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnUpdate), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];

    e[0] = w.entity("e0").set<B>({0}).set<A>({3}).add<Zone>(x);
    e[1] = w.entity("e1");
    e[2] = w.entity("e2").set<B>({1}).set<C>({1});
    e[3] = w.entity("e3").set<B>({0}).set<A>({1});
    e[4] = w.entity("e4").set<A>({2});
    e[5] = w.entity("e5").set<C>({3});
    s[0] = w.system<A>("S0").order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[1] = w.system<C>("S1").kind(flecs::PostUpdate).with<Zone>(x).optional().write<G>().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[5].enable();
        }
    });
    s[2] = w.system<const A>("S2").kind(y).write<A>().interval(0.75f).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[3] = w.system<const C>("S3").with<A>().with<G>().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(y);
        }
    });
    s[4] = w.system<const A>("S4").kind(flecs::PostUpdate).read<C>().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; me.add<Zone>(x);
        }
    });
    s[5] = w.system<const C>("S5").kind(y).with<Zone>(x).optional().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[6] = w.system<const B>("S6").kind(flecs::PostUpdate).with<C>().up().write<B>().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; 
        }
    });
    w.progress(0.5f); std::cout << "\n"; e[2].remove<B>();
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; e[3].set<A>({0});
}

void world1() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];

    e[0] = w.entity("e0").set<A>({2}).add<Zone>(y);
    e[1] = w.entity("e1").set<C>({0}).set<A>({2});
    e[2] = w.entity("e2");
    e[3] = w.entity("e3").child_of(e[2]);
    e[4] = w.entity("e4").set<B>({1}).set<C>({0}).child_of(e[1]);
    e[5] = w.entity("e5").set<A>({2}).set<B>({0});
    s[0] = w.system<B>("S0").kind(flecs::OnStart).without<T>().out().immediate().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[1] = w.system<const C>("S1").with<G>().write<Zone>(flecs::Wildcard).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(y);
        }
    });
    s[2] = w.system<A>("S2").interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[3] = w.system<const A>("S3").kind(flecs::OnLoad).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[4] = w.system<const A>("S4").kind(y).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[0].enable();
        }
    });
    s[5] = w.system<const C>("S5").kind(flecs::OnStart).write<Zone>(flecs::Wildcard).with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[6] = w.system<A>("S6").kind(flecs::OnLoad).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<B>();
        }
    });
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[5].set<C>({0});
    w.progress(0.5f); std::cout << "\n"; s[5].enable();
    w.progress(0.5f); std::cout << "\n"; 
}

void world2() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];

    e[0] = w.entity("e0").set<B>({3});
    e[1] = w.entity("e1").child_of(e[0]);
    e[2] = w.entity("e2").add<Zone>(x);
    e[3] = w.entity("e3");
    e[4] = w.entity("e4").set<B>({3}).set<A>({0});
    e[5] = w.entity("e5").set<B>({2}).set<A>({0});
    s[0] = w.system<A>("S0").with<G>().inout().immediate().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[1] = w.system<B>("S1").tick_source(timer).group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[2] = w.system<const B>("S2").detect_changes().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; me.remove<T>();
        }
    });
    s[3] = w.system<const C>("S3").kind(flecs::PostUpdate).with<Zone>(x).optional().write<Zone>(flecs::Wildcard).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<C>({v.v + 1});
        }
    });
    s[4] = w.system<const A>("S4").kind(flecs::OnStart).with<Zone>(x).optional().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(x);
        }
    });
    s[5] = w.system<B>("S5").kind(y).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<B>();
        }
    });
    s[6] = w.system<B>("S6").write(flecs::Wildcard).tick_source(timer).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[0].remove<B>();
}

void world3() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnUpdate), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];
    w.observer().with(flecs::Wildcard).event(flecs::OnSet).each([](flecs::iter &it, size_t) { if (it.event_id().str().size() == 1) std::cout << "!" << it.event_id().str(); });
    s[0] = w.system<B>("S0").kind(y).write<C>().write<G>().tick_source(timer).group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[1] = w.system<const A>("S1").write<T>().order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; e[2].set<A>({2});
        }
    });
    s[2] = w.system<C>("S2").with<B>().filter().write<A>().rate(2).group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[3] = w.system<const A>("S3").without<C>().rate(2).detect_changes().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; 
        }
    });
    s[4] = w.system<A>("S4").read<A>().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<C>({v.v + 1});
        }
    });
    s[5] = w.system<const C>("S5").without<B>().with<C>().optional().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(y);
        }
    });
    s[6] = w.system<B>("S6").write<A>().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<A>();
        }
    });
    e[0] = w.entity("e0").set<B>({0});
    e[1] = w.entity("e1").set<C>({0}).set<B>({0});
    e[2] = w.entity("e2").set<A>({1});
    e[3] = w.entity("e3").set<B>({1}).add<Zone>(y);
    e[4] = w.entity("e4").add<Zone>(y);
    e[5] = w.entity("e5");
    w.progress(0.5f); std::cout << "\n"; s[0].enable();
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[4].set<A>({0});
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
}

void world4() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];

    e[0] = w.entity("e0").set<C>({0}).set<A>({0});
    e[1] = w.entity("e1").set<B>({0}).set<A>({1});
    e[2] = w.entity("e2").set<B>({0});
    e[3] = w.entity("e3");
    e[4] = w.entity("e4").set<C>({0});
    e[5] = w.entity("e5").set<B>({0}).set<C>({3});
    s[0] = w.system<const C>("S0").kind(y).with<C>().up().rate(2).run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[1] = w.system<A>("S1").kind(x).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<A>({v.v + 1});
        }
    });
    s[2] = w.system<const A>("S2").kind(flecs::OnStart).write<B>().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[3] = w.system<C>("S3").run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[4] = w.system<const A>("S4").kind(y).with<T>().filter().order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[5] = w.system<const B>("S5").write<T>().write<A>().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; me.remove<A>();
        }
    });
    s[6] = w.system<const B>("S6").kind(flecs::OnStart).with<Zone>(x).optional().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; me.add<T>();
        }
    });
    w.progress(0.5f); std::cout << "\n"; s[3].enable();
    w.progress(0.5f); std::cout << "\n"; e[5].remove<B>();
    w.progress(0.5f); std::cout << "\n"; e[1].remove<B>();
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
}

void world5() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];

    s[0] = w.system<const A>("S0").run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(y);
        }
    });
    s[1] = w.system<A>("S1").write<A>().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[2] = w.system<A>("S2").kind(flecs::OnLoad).with<T>().filter().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; e[3].set<C>({2});
        }
    });
    s[3] = w.system<const B>("S3").kind(flecs::OnLoad).with<B>().up().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<C>();
        }
    });
    s[4] = w.system<A>("S4").with<B>().interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[5] = w.system<C>("S5").kind(flecs::OnLoad).tick_source(timer).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[6] = w.system<const A>("S6").without<B>().out().interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    e[0] = w.entity("e0").set<C>({3}).set<B>({0}).add<Zone>(x);
    e[1] = w.entity("e1").set<A>({0});
    e[2] = w.entity("e2").set<A>({3}).set<C>({3});
    e[3] = w.entity("e3").set<B>({0}).child_of(e[1]);
    e[4] = w.entity("e4");
    e[5] = w.entity("e5").set<A>({1}).child_of(e[0]);
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; e[3].remove<B>();
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
}

void world6() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];

    e[0] = w.entity("e0").set<A>({2}).set<B>({2}).add<Zone>(y);
    e[1] = w.entity("e1").set<B>({1});
    e[2] = w.entity("e2").child_of(e[0]);
    e[3] = w.entity("e3").add<Zone>(y);
    e[4] = w.entity("e4").set<B>({0}).add<Zone>(y);
    e[5] = w.entity("e5").set<B>({0});
    s[0] = w.system<const B>("S0").kind(flecs::OnStart).with<C>().optional().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[1] = w.system<const B>("S1").kind(y).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[2] = w.system<C>("S2").write<B>().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[3] = w.system<B>("S3").kind(y).read<C>().rate(2).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[6].enable();
        }
    });
    s[4] = w.system<const B>("S4").kind(flecs::OnLoad).with<A>().up().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[5] = w.system<const C>("S5").kind(y).write<G>().immediate().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[6] = w.system<B>("S6").kind(y).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[2].remove<C>();
    w.progress(0.5f); std::cout << "\n"; s[2].enable();
    w.progress(0.5f); std::cout << "\n"; e[4].set<A>({0});
}

void world7() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnUpdate), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];

    s[0] = w.system<const A>("S0").with<B>().up().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[1] = w.system<C>("S1").kind(flecs::OnStart).with<C>().up().with<G>().interval(0.75f).with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[2] = w.system<A>("S2").kind(y).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[3] = w.system<const A>("S3").kind(flecs::PostUpdate).with<G>().write<C>().interval(0.75f).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(y);
        }
    });
    s[4] = w.system<B>("S4").kind(flecs::OnLoad).without<C>().out().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<A>();
        }
    });
    s[5] = w.system<B>("S5").kind(y).with<B>().up().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[6] = w.system<const B>("S6").kind(x).without<T>().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    e[0] = w.entity("e0");
    e[1] = w.entity("e1").set<C>({3}).add<Zone>(x);
    e[2] = w.entity("e2").add<Zone>(x);
    e[3] = w.entity("e3").set<A>({0}).set<C>({1});
    e[4] = w.entity("e4").add<Zone>(x);
    e[5] = w.entity("e5").set<A>({1}).child_of(e[2]).add<Zone>(y);
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[4].remove<B>();
    w.progress(0.5f); std::cout << "\n"; e[5].remove<A>();
    w.progress(0.5f); std::cout << "\n"; 
}

int main() {
    world0(); world1(); world2(); world3(); world4(); world5(); world6(); world7();
    std::cout << "END\n";
}
