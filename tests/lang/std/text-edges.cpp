void string_edges() {
    std::string s = "  pad  ";
    s.erase(0, s.find_first_not_of(' '));
    s.erase(s.find_last_not_of(' ') + 1);
    std::cout << '[' << s << ']';
    size_t p = 0;
    std::string t = "a::b::c";
    while ((p = t.find("::", p)) != std::string::npos) t.replace(p, 2, "."), p++;
    std::cout << t << t.rfind('.') << t.find("") << t.find("", 9) << t.substr(t.size()).empty() << t[t.size()] + 0;
    t.reserve(100);
    std::cout << t.capacity();
    t.shrink_to_fit();
    std::cout << t.capacity();
    std::string e;
    std::cout << e.find('a') << e.rfind("") << (e < "a") << e.compare("") << (e + e).size()
              << std::string(0, 'x').size();
    e.resize(0);
    e.insert(0, "");
    e.assign(t, 2, 2);
    e += {'q'};
    std::cout << e;
}

void stream_input() {
    std::stringstream ss;
    ss << 1 << ' ' << 2.5 << " x y\nline two\n";
    int a;
    float b;
    std::string c, l;
    ss >> a >> b >> c;
    std::getline(ss, l);
    std::cout << a << b << c << l;
    std::getline(ss, l);
    std::cout << l << (bool)std::getline(ss, l);
    ss.clear();
    ss.str("ff -3 abc");
    unsigned u;
    short sh;
    ss >> std::hex >> u >> std::dec >> sh >> a;
    std::cout << u << sh << a << ss.fail();
    std::ostringstream o("abc");
    o << "x";
    std::cout << o.str() << o.tellp();
    std::istringstream i("  q 1");
    i >> std::ws;
    std::cout << (char)i.peek();
    i.ignore(2);
    bool bb;
    i >> bb;
    std::cout << bb;
}

void c_functions() {
    char b[16] = "Ab";
    std::cout << strcasecmp(b, "aB") << strspn("aab", "a") << strcspn("xyz", "z") << strpbrk("hello", "lo")
              << (memchr(b, 'b', 2) != 0) << strnlen(b, 1) << atol("-5") << strtoul("10", 0, 2) << strtof("1e2", 0)
              << std::stod("2.5x") << std::stoll("-9000000000") << labs(-2);
    for (int c : {'a', 'Z', '5', ' ', '\n', '.'})
        std::cout << !!isupper(c) << !!islower(c) << !!isalnum(c) << !!isxdigit(c) << !!isspace(c) << !!isprint(c)
                  << !!isblank(c) << !!iscntrl(c);
    double ip;
    std::cout << modf(2.5, &ip) << ip << ldexp(1, 4) << fdim(3, 1) << copysign(2, -1) << std::hypot(1.f, 2.f, 2.f)
              << fminf(1, 2) << std::isfinite(1.f) << lrint(2.5) << std::nearbyint(3.5) << std::fmod(-7, 3)
              << std::floor(7 / 2) << std::pow(2, .5f) << std::to_string(true) << std::numeric_limits<double>::max()
              << std::numeric_limits<double>::max_digits10 << std::numeric_limits<unsigned>::min()
              << std::numeric_limits<bool>::max() << std::numeric_limits<long>::lowest();
}

int main() {
    for (auto test : {string_edges, stream_input, c_functions}) {
        test();
        std::cout << "\n";
    }
}
