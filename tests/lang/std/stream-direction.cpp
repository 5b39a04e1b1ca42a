// A stream that only writes is no istream.
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

void transfer(std::ostream &) { std::cout << "save\n"; }
void transfer(std::istream &) { std::cout << "load\n"; }

int main() {
    std::ostringstream written;
    std::ofstream file;
    written << std::quoted("a \"b\"") << " bare";
    std::istringstream read(written.str());
    transfer(written), transfer(file), transfer(read);
    std::string name, word;
    read >> std::quoted(name) >> std::quoted(word);
    std::cout << name << "|" << word << "|" << (std::ostringstream() << 5).str() << "\n";
}
