// Each member that takes a position throws when that is past the end, and leaves the string as it was.
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

template <class F> void attempt(F use) {
    for (size_t at : {size_t(2), size_t(3), std::string::npos}) {
        std::string text = "ab";
        try {
            use(text, at);
        } catch (const std::out_of_range &error) {
            puts(error.what());
        }
        puts(text.c_str());
    }
}

int main() {
    attempt([](std::string &text, size_t at) { text.erase(at); });
    attempt([](std::string &text, size_t at) { text.insert(at, "x"); });
    attempt([](std::string &text, size_t at) { text.insert(at, text); });
    attempt([](std::string &text, size_t at) { text.replace(at, 1, "x"); });
    attempt([](std::string &text, size_t at) { text += char('1' + text.compare(at, 1, "")); });
    attempt([](std::string &text, size_t at) { text.copy(text.data(), 1, at); });
    attempt([](std::string &text, size_t at) { text = std::string(text, at); });
    attempt([](std::string &text, size_t at) { text = std::string_view(text).substr(at); });
}
