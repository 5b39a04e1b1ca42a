// What the trace is told about component values and flecs's own objects.
#include "api.h"

#include <stdio.h>
#include <string.h>

static int failures;

// The trace of `body`, run as a snippet, must hold `text`.
static void expect(const char *body, const char *text) {
    char source[1024];
    int size =
        snprintf(source, sizeof source, "struct P { int x, y; }; struct Bag { std::vector<int> items; };\n%s", body);
    if (!strstr(engine_trace(source, (size_t)size, NULL), text)) {
        printf("FAILED: the trace of `%s` lacks %s\n", body, text);
        failures++;
    }
    engine_release();
}

int main(void) {
    expect("world.entity().set<P>({1, 2}).get_mut<P>().x += 4;", "\"{x: 5, y: 2}\"");
    expect("world.entity().ensure<P>().y = 3;", "\"{x: ?, y: 3}\"");
    expect("world.defer([&] { world.entity().ensure<P>().x = 8; });", "\"queued-value\"");
    expect("auto e = world.entity().set<Bag>({{1, 2}}); e.get_mut<Bag>().items[1] += 7; e.clear();", "{items: [1, 9]}");
    expect("world.entity().set(flecs::Parent{world.entity(\"Sun\")});", "\"{value: Sun}\"");
    expect("world.entity().set<flecs::RateFilter>({0, 3});", "\"{rate: 3, tick_count: 0}\"");

    expect("void f() { auto r = world.entity(\"Ship\").add<P>().get_ref<P>(); r.has(); } f();", "\"P of Ship\"");
    expect("void f() { auto t = world.entity().add<P>().add<Bag>().table(); t.count(); } f();", "\"[P, Bag]\"");
    expect("void f() { auto path = world.entity(\"A::B\").path(); path.size(); } f();", "\\\"::A::B\\\"");
    expect("void f() { flecs::entity none; none.id(); } f();", "\"value\":\"null\"");
    return failures > 0;
}
