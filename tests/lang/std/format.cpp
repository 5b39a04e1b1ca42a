// g++ 12 has no <format>, so the expected output is the {fmt} library's, which the standard's rules come from.
#include <charconv>
#include <format>
#include <iostream>
#include <string>

struct Vec { float x, y; };
enum class Side { Left, Right };
template <> struct std::formatter<Vec> {
    constexpr auto parse(std::format_parse_context &context) { return context.begin(); }
    auto format(const Vec &v, std::format_context &context) const { return std::format_to(context.out(), "({}, {:.1f})", v.x, v.y); }
};
template <> struct std::formatter<Side> : std::formatter<std::string_view> {
    template <class Context> auto format(Side side, Context &context) const {
        return std::formatter<std::string_view>::format(side == Side::Left ? "left" : "right", context);
    }
};
template <class... A> void say(std::format_string<A...> text, A &&...a) { std::cout << std::format(text, std::forward<A>(a)...) << "\n"; }

int main() {
    say("{} {} {} {} {} {{}}", 1, "two", std::string("three"), '4', true);
    say("{1} {0} {1}", 0.1, 0.1f);
    say("{} {} {} {} {} {}", 1.0, 1e100, 123456.789, 1.5e-7, -0.0, 16777216.0f);
    say("[{:6}] [{:<6}] [{:*^7}] [{:>6}] [{:6}] [{:é>4}]", 42, 42, "mid", "né", "ab", 1);
    say("{:+d} {: d} {:#x} {:#06X} {:#b} {:#o} {:05} {:c} {:d} {:d}", 1, 2, 255, 255, 5, 8, -42, 65, 'A', true);
    say("{:.2f} {:8.3e} {:g} {:.3} {:+08.2f} {:E} {:06}", 3.14159, 31415.9, 1e-5, 1234.5, 2.5f, 1.5, 1.0 / 0);
    say("[{:{}.{}f}] [{:.3}] {} {}", 2.0, 8, 3, "abcdef", -9223372036854775807L - 1, nullptr);
    say("{} [{:>7}]", Vec{1, 2}, Side::Left);
    char buffer[8] = {};
    auto result = std::format_to_n(buffer, 5, "{}", 1234567);
    int hp = 3;
    say("{} {} {} {}", buffer, result.size, std::formatted_size("{:4}", 1), std::vformat("hp {}", std::make_format_args(hp)));
    try {
        say("{}", std::vformat("{} {}", std::make_format_args(hp)));
    } catch (const std::format_error &) {
        say("refused");
    }
    *std::to_chars(buffer, buffer + 7, -255, 16).ptr = 0;
    std::string_view text = "123abc";
    auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), hp);
    say("{} {} {} {}", buffer, hp, end, error == std::errc());
}
