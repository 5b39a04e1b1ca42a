int main() {
    std::string s = "a b";
    std::transform(s.begin(), s.end(), s.begin(), ::toupper);
    std::cout << s;
    std::transform(s.begin(), s.end(), s.begin(), [](unsigned char c) { return std::tolower(c); });
    std::cout << s << std::count(s.begin(), s.end(), 'a') << std::all_of(s.begin(), s.end(), ::isdigit);
    std::string::size_type p = s.find(' ');
    s.replace(s.begin(), s.begin() + 1, "xyz");
    std::cout << p << s << s.find("yzq", 0, 2);
    s.insert(s.begin(), 'q');
    s.insert(s.end(), 2, 'r');
    s.erase(0);
    s.assign(3, 'k');
    s.assign("hello", 2);
    s.append(s.begin(), s.end());
    std::cout << s << s.compare(0, 2, "he");
    std::string big(20, '-');
    std::cout << big << std::min(s, big) << std::max<std::string>("a", "b");
    std::swap(s, big);
    std::cout << std::setw(6) << std::left << big << '|' << s.length();
}
