// Random systems in random phases, which change the world while it runs.
#include <flecs.h>
#include <iostream>

struct A { int v; }; struct B { int v; }; struct C { int v; }; struct T {}; struct G { int v; }; struct Zone {};

int by_a(flecs::entity_t, const A *a, flecs::entity_t, const A *b) { return a->v - b->v; }

void world0() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnUpdate), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];
    w.observer().with(flecs::Wildcard).event(flecs::OnSet).each([](flecs::iter &it, size_t) { if (it.event_id().str().size() == 1) std::cout << "!" << it.event_id().str(); });
    e[0] = w.entity("e0").set<B>({1}).add<Zone>(x);
    e[1] = w.entity("e1").set<C>({2});
    e[2] = w.entity("e2");
    e[3] = w.entity("e3").add<Zone>(x);
    e[4] = w.entity("e4").set<B>({1}).set<C>({1});
    e[5] = w.entity("e5").set<B>({2}).set<A>({3}).add<Zone>(y);
    s[0] = w.system<const B>("S0").kind(y).with<B>().write<Zone>(flecs::Wildcard).immediate().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[1] = w.system<const A>("S1").kind(flecs::OnStart).with<G>().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; e[1].set<C>({2});
        }
    });
    s[2] = w.system<const B>("S2").kind(flecs::OnLoad).write<G>().rate(2).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[5].disable();
        }
    });
    s[3] = w.system<const A>("S3").kind(flecs::OnLoad).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[4] = w.system<const B>("S4").kind(flecs::OnLoad).read<C>().immediate().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[5] = w.system<A>("S5").kind(flecs::PostUpdate).with<B>().optional().with<A>().optional().order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<A>();
        }
    });
    s[6] = w.system<const C>("S6").run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[4].disable();
        }
    });
    w.progress(0.5f); std::cout << "\n"; s[6].enable();
    w.progress(0.5f); std::cout << "\n"; e[2].set<B>({0});
    w.progress(0.5f); std::cout << "\n"; e[1].set<B>({0});
    w.progress(0.5f); std::cout << "\n"; e[3].set<B>({0});
}

void world1() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];
    w.observer().with(flecs::Wildcard).event(flecs::OnSet).each([](flecs::iter &it, size_t) { if (it.event_id().str().size() == 1) std::cout << "!" << it.event_id().str(); });
    s[0] = w.system<A>("S0").kind(flecs::OnLoad).write<T>().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[1] = w.system<A>("S1").kind(flecs::OnStart).with<Zone>(x).optional().without<T>().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[2] = w.system<const C>("S2").detect_changes().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; 
        }
    });
    s[3] = w.system<A>("S3").kind(y).write<B>().write<C>().rate(2).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[4] = w.system<B>("S4").kind(x).write<T>().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<C>();
        }
    });
    s[5] = w.system<B>("S5").kind(flecs::PostUpdate).rate(2).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[6] = w.system<B>("S6").write<B>().write<C>().rate(2).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    e[0] = w.entity("e0").set<B>({1});
    e[1] = w.entity("e1").add<Zone>(y);
    e[2] = w.entity("e2");
    e[3] = w.entity("e3");
    e[4] = w.entity("e4").set<C>({3}).set<A>({3}).child_of(e[1]);
    e[5] = w.entity("e5").set<A>({2}).set<B>({3});
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[4].remove<B>();
    w.progress(0.5f); std::cout << "\n"; s[4].enable();
    w.progress(0.5f); std::cout << "\n"; s[6].enable();
}

void world2() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];
    w.observer().with(flecs::Wildcard).event(flecs::OnSet).each([](flecs::iter &it, size_t) { if (it.event_id().str().size() == 1) std::cout << "!" << it.event_id().str(); });
    e[0] = w.entity("e0");
    e[1] = w.entity("e1").set<C>({2}).set<A>({2}).child_of(e[0]);
    e[2] = w.entity("e2").child_of(e[0]);
    e[3] = w.entity("e3").set<B>({1}).add<Zone>(x);
    e[4] = w.entity("e4").set<A>({0}).set<B>({1}).child_of(e[3]);
    e[5] = w.entity("e5");
    s[0] = w.system<const C>("S0").kind(y).with<Zone>(x).optional().with<Zone>(x).optional().interval(0.75f).detect_changes().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; me.add<Zone>(y);
        }
    });
    s[1] = w.system<C>("S1").kind(flecs::PostUpdate).with<C>().up().immediate().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[4].enable();
        }
    });
    s[2] = w.system<B>("S2").kind(flecs::PostUpdate).read<A>().with<A>().up().group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; e[0].set<B>({2});
        }
    });
    s[3] = w.system<const A>("S3").kind(x).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<A>();
        }
    });
    s[4] = w.system<const A>("S4").kind(x).run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[5] = w.system<const A>("S5").kind(flecs::PostUpdate).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<B>({v.v + 1});
        }
    });
    s[6] = w.system<A>("S6").kind(flecs::OnStart).with<A>().read<B>().order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; s[0].enable();
    w.progress(0.5f); std::cout << "\n"; e[1].remove<C>();
    w.progress(0.5f); std::cout << "\n"; e[1].remove<B>();
}

void world3() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];

    s[0] = w.system<A>("S0").write<A>().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<C>();
        }
    });
    s[1] = w.system<B>("S1").kind(flecs::PostUpdate).with<B>().write<T>().interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[2] = w.system<C>("S2").run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[3] = w.system<C>("S3").kind(x).with<G>().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[4] = w.system<const A>("S4").with<Zone>(x).optional().write<G>().order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<A>();
        }
    });
    s[5] = w.system<const A>("S5").kind(x).write<A>().tick_source(timer).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<C>({v.v + 1});
        }
    });
    s[6] = w.system<A>("S6").write<G>().tick_source(timer).detect_changes().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; 
        }
    });
    e[0] = w.entity("e0").set<A>({3}).set<C>({2});
    e[1] = w.entity("e1").set<B>({1}).set<A>({2});
    e[2] = w.entity("e2").set<B>({2}).set<C>({0});
    e[3] = w.entity("e3");
    e[4] = w.entity("e4").set<B>({2}).set<C>({0}).child_of(e[0]);
    e[5] = w.entity("e5").set<C>({0}).set<A>({1});
    w.progress(0.5f); std::cout << "\n"; e[2].remove<C>();
    w.progress(0.5f); std::cout << "\n"; s[3].enable();
    w.progress(0.5f); std::cout << "\n"; e[4].remove<B>();
    w.progress(0.5f); std::cout << "\n"; e[5].set<B>({0});
}

void world4() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(0.5f);
    flecs::entity e[6];
    flecs::system s[7];
    w.observer().with(flecs::Wildcard).event(flecs::OnSet).each([](flecs::iter &it, size_t) { if (it.event_id().str().size() == 1) std::cout << "!" << it.event_id().str(); });
    s[0] = w.system<const C>("S0").with<G>().inout().rate(2).run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[5].disable();
        }
    });
    s[1] = w.system<A>("S1").with<A>().without<T>().tick_source(timer).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[2] = w.system<B>("S2").with<Zone>(x).optional().tick_source(timer).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[3] = w.system<const A>("S3").kind(x).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[4] = w.system<const A>("S4").without<A>().out().interval(0.75f).group_by<Zone>().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[5] = w.system<A>("S5").kind(flecs::PostUpdate).detect_changes().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; 
        }
    });
    s[6] = w.system<const C>("S6").kind(y).with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    e[0] = w.entity("e0").set<C>({1});
    e[1] = w.entity("e1").set<B>({2}).set<C>({0}).add<Zone>(y);
    e[2] = w.entity("e2").add<Zone>(x);
    e[3] = w.entity("e3").child_of(e[2]);
    e[4] = w.entity("e4").set<B>({2}).set<A>({3}).child_of(e[3]);
    e[5] = w.entity("e5").set<B>({0}).add<Zone>(x);
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[4].set<C>({0});
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; s[0].enable();
}

void world5() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];

    s[0] = w.system<C>("S0").with<B>().optional().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[1] = w.system<const B>("S1").kind(flecs::OnLoad).with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[2] = w.system<const A>("S2").rate(2).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[3] = w.system<C>("S3").kind(y).with<A>().optional().write<A>().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[4] = w.system<A>("S4").kind(flecs::OnLoad).with<Zone>(x).optional().write<B>().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; w.set<G>({1});
        }
    });
    s[5] = w.system<A>("S5").interval(0.75f).with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<C>({v.v + 1});
        }
    });
    s[6] = w.system<C>("S6").kind(flecs::OnLoad).with<C>().with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<Zone>(x);
        }
    });
    e[0] = w.entity("e0");
    e[1] = w.entity("e1");
    e[2] = w.entity("e2").set<A>({0}).set<C>({2});
    e[3] = w.entity("e3").set<C>({2}).add<Zone>(y);
    e[4] = w.entity("e4").set<B>({3}).set<A>({1});
    e[5] = w.entity("e5").set<C>({1}).set<A>({2});
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
    w.progress(0.5f); std::cout << "\n"; e[0].set<B>({0});
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
}

void world6() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnLoad), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];

    s[0] = w.system<C>("S0").with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[2].enable();
        }
    });
    s[1] = w.system<A>("S1").write<A>().write<T>().run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    s[2] = w.system<const A>("S2").kind(x).rate(2).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.remove<T>();
        }
    });
    s[3] = w.system<A>("S3").kind(y).detect_changes().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; 
        }
    });
    s[4] = w.system<C>("S4").kind(flecs::OnLoad).with<A>().cascade().optional().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; w.set<G>({1});
        }
    });
    s[5] = w.system<const A>("S5").order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[6].enable();
        }
    });
    s[6] = w.system<const C>("S6").kind(y).without<A>().out().immediate().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; me.remove<C>();
        }
    });
    e[0] = w.entity("e0").set<A>({0}).set<B>({3});
    e[1] = w.entity("e1").set<C>({2}).child_of(e[0]);
    e[2] = w.entity("e2").set<C>({3});
    e[3] = w.entity("e3").set<B>({3});
    e[4] = w.entity("e4");
    e[5] = w.entity("e5").set<C>({1});
    w.progress(0.5f); std::cout << "\n"; e[1].set<C>({0});
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; s[5].enable();
}

void world7() {
    flecs::world w;
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<T>(); w.component<G>().add(flecs::Singleton);
    auto x = w.entity("X").add(flecs::Phase).depends_on(flecs::OnUpdate), y = w.entity("Y").add(flecs::Phase).depends_on(x);
    auto timer = w.timer().interval(1.25f);
    flecs::entity e[6];
    flecs::system s[7];
    w.observer().with(flecs::Wildcard).event(flecs::OnSet).each([](flecs::iter &it, size_t) { if (it.event_id().str().size() == 1) std::cout << "!" << it.event_id().str(); });
    s[0] = w.system<const B>("S0").write<Zone>(flecs::Wildcard).interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S0:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.add<T>();
        }
    });
    s[1] = w.system<const A>("S1").kind(y).with<Zone>(x).optional().interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S1:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; me.set<B>({v.v + 1});
        }
    });
    s[2] = w.system<const C>("S2").kind(flecs::PostUpdate).write<B>().run([&](flecs::iter &it) {
        std::cout << " S2:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; x.disable();
        }
    });
    s[3] = w.system<C>("S3").kind(flecs::PostUpdate).with<C>().detect_changes().run([&](flecs::iter &it) {
        std::cout << " S3:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<C>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << it.changed() << ","; v.v = (v.v * 3 + 1) % 5;
        }
    });
    s[4] = w.system<A>("S4").kind(flecs::OnLoad).read<A>().run([&](flecs::iter &it) {
        std::cout << " S4:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; e[5].set<C>({2});
        }
    });
    s[5] = w.system<B>("S5").read<B>().interval(0.75f).run([&](flecs::iter &it) {
        std::cout << " S5:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<B>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; s[4].enable();
        }
    });
    s[6] = w.system<const A>("S6").write<B>().interval(0.75f).order_by(by_a).run([&](flecs::iter &it) {
        std::cout << " S6:";
        while (it.next()) for (auto row : it) {
            auto me = it.entity(row); auto &v = it.field<const A>(0)[row];
            std::cout << me.name() << "=" << v.v << (me.has<T>() ? "t" : "") << ","; 
        }
    });
    e[0] = w.entity("e0");
    e[1] = w.entity("e1").child_of(e[0]);
    e[2] = w.entity("e2").set<C>({2}).child_of(e[1]);
    e[3] = w.entity("e3");
    e[4] = w.entity("e4").set<B>({3}).set<A>({1}).child_of(e[1]);
    e[5] = w.entity("e5").add<Zone>(y);
    w.progress(0.5f); std::cout << "\n"; 
    w.progress(0.5f); std::cout << "\n"; e[3].remove<B>();
    w.progress(0.5f); std::cout << "\n"; e[2].remove<B>();
    w.progress(0.5f); std::cout << "\n"; w.set<G>({2});
}

int main() {
    world0(); world1(); world2(); world3(); world4(); world5(); world6(); world7();
    std::cout << "END\n";
}
