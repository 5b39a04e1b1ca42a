#include <iostream>
#include <string>
#include <string_view>
using namespace std::literals;
std::string greet(const std::string &name) { return "Hello, " + name + '!'; }
size_t length(std::string_view text) { return text.size(); }
int main() {
    std::string s = "abc", empty, copy(s), many(3, 'x');
    s += "def";
    s += 'g';
    s += copy;
    std::cout << s << ' ' << s.size() << ' ' << empty.empty() << many << greet("Bob") << sizeof s << "\n";
    std::cout << s.substr(2, 3) << ' ' << s.substr(7) << ' ' << s.find("abc", 1) << ' ' << s.rfind('a') << ' '
              << (s.find("zz") == std::string::npos) << ' ' << s.find_first_of("fd") << ' ' << s.find_last_not_of("bc") << "\n";
    std::cout << (s == "abc") << (s != copy) << ("abc" == copy) << (copy < s) << (s >= "b") << (s.compare("abd") < 0) << "\n";
    s.insert(0, "<").append(">").replace(1, 3, "ABCD").erase(5, 2);
    s.insert(2, s);
    s.pop_back();
    s.push_back('!');
    s[0] = '[';
    std::cout << s << s.front() << s.back() << s.at(1) << "\n";
    for (char &c : s) c = toupper(c);
    std::reverse(s.begin(), s.end());
    s.erase(std::remove(s.begin(), s.end(), 'A'), s.end());
    std::cout << s << ' ' << std::string(s.rbegin(), s.rend()) << "\n";
    std::string moved = std::move(s);
    std::cout << '[' << s << ']' << moved.length() << empty.c_str() << "\n";
    moved.resize(3);
    moved.resize(5, '.');
    moved.append(2, '?').append("xyz", 2);
    std::cout << moved << moved.starts_with("!") << moved.ends_with("xy") << moved.ends_with('z') << "\n";
    std::string grown;
    for (int i = 0; i < 70; i++) {
        size_t before = grown.capacity();
        grown += 'a';
        if (grown.capacity() != before) std::cout << grown.capacity() << ' ';
    }
    std::cout << std::to_string(-5) + std::to_string(2.5f) + std::to_string(7ul) + std::to_string('a') << "\n";
    size_t used;
    std::cout << std::stoi(" 42px", &used) << ' ' << used << ' ' << std::stof("1.5") << ' ' << std::stoul("ff", nullptr, 16) << "\n";
    std::string_view view = "key=value";
    auto key = view.substr(0, view.find('='));
    view.remove_prefix(4);
    std::cout << key << ' ' << view << ' ' << length(copy) << length("four") << (key == "key") << std::string(key) + "s"s << "v"sv << "\n";
    copy = "new";
    copy = view;
    copy.swap(many);
    many.clear();
    copy = {};
    std::cout << copy << many << many.size() << "\n";
}
