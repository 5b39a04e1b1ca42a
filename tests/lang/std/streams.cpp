#include <iomanip>
#include <iostream>
#include <sstream>
struct Vec { float x, y; };
std::ostream &operator<<(std::ostream &os, const Vec &v) { return os << '(' << v.x << ", " << v.y << ')'; }
std::ostream &tab(std::ostream &os) { return os << '\t'; }
enum Color { Red, Green };
int main() {
    using std::cout;
    cout << 1 << ' ' << -2L << ' ' << 3u << ' ' << 4ull << ' ' << (short)-5 << ' ' << (unsigned short)6 << std::endl;
    cout << 1.5f << ' ' << 0.1 << ' ' << 1e10 << ' ' << 123456789.0f << ' ' << 1e-5 << ' ' << -0.0 << ' ' << 100.0 << "\n";
    cout << true << std::boolalpha << ' ' << false << std::noboolalpha << ' ' << (uint8_t)65 << (int8_t)66 << Green << "\n";
    cout << std::setw(6) << 42 << '|' << std::left << std::setw(6) << "ab" << '|' << std::right << std::setfill('0')
         << std::setw(5) << -7 << '|' << std::internal << std::setw(5) << -7 << std::setfill(' ') << std::right << "\n";
    cout << std::hex << 255 << ' ' << -1 << ' ' << (short)-1 << ' ' << std::showbase << std::uppercase << 255 << ' ' << 0 << ' '
         << std::oct << 8 << std::dec << std::noshowbase << std::nouppercase << ' ' << 8 << "\n";
    cout << std::fixed << std::setprecision(2) << 3.14159 << ' ' << 2.5f << ' ' << 10 << ' ' << std::scientific << 1234.5
         << std::defaultfloat << ' ' << 1234.5 << std::setprecision(6) << "\n";
    cout << std::showpos << 1 << ' ' << 1u << ' ' << 1.0 << std::noshowpos << std::showpoint << ' ' << 1.0 << std::noshowpoint << "\n";
    cout << std::setw(8) << Vec{1, 2.5f} << tab << nullptr << ' ' << (void *)nullptr << std::flush << "\n";
    auto flags = cout.flags();
    cout.setf(std::ios::fixed, std::ios::floatfield);
    cout.precision(1);
    cout.width(7);
    cout << 0.25 << ' ' << 0.35 << "\n";
    cout.flags(flags);
    cout.precision(6);
    cout.put('a').write("bcd", 2) << "\n";

    std::ostringstream out;
    out << "pos " << Vec{3, 4} << std::setw(4) << 7 << std::endl;
    cout << out.str() << out.str().size() << "\n";
    out.str("");
    out << 1.25;
    cout << out.str() << "\n";

    std::stringstream in("12 3.5 word x 99");
    int i; double d; std::string word; char c;
    in >> i >> d >> word >> c;
    cout << i << ' ' << d << ' ' << word << ' ' << c << ' ' << in.eof() << "\n";
    while (in >> i) cout << i << "\n";
    cout << in.eof() << in.fail() << "\n";
    std::istringstream csv("a,b,,c");
    for (std::string field; std::getline(csv, field, ',');) cout << '[' << field << ']';
    cout << "\n" << 1.0 / 0.0 << ' ' << -INFINITY << ' ' << NAN << "\n";
}
