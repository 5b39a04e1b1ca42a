// Seeking, scanning and reading, through stdio and through streams.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>
#include <vector>

struct Noisy { const char *name; ~Noisy() { puts(name); } };
Noisy first{"first"};
void state(const char *what, std::istream &in) { printf("%s: %d%d, took %ld\n", what, in.eof(), in.fail(), (long)in.gcount()); }

int main() {
    atexit([] { puts("handler"); });
    static Noisy last{"last"};
    {
        std::unique_ptr<FILE, int (*)(FILE *)> out(fopen("map.txt", "w"), fclose);
        fprintf(out.get(), "3 2.5 cave\nrow one\nrow two");
    }
    FILE *file = fopen("./map.txt", "r+b");
    fseek(file, 0, SEEK_END);
    printf("size %ld\n", ftell(file));
    rewind(file);
    int n; float x; char word[16], line[16];
    int count = fscanf(file, "%d %f %15s ", &n, &x, word);
    printf("%d: %d %g %s at %ld\n", count, n, x, word, ftell(file));
    ungetc(getc(file), file);
    while (fgets(line, 6, file)) printf("[%s] %d\n", line, feof(file));
    fseek(file, -3, SEEK_CUR), fputs("2!!!", file), fclose(file);

    std::ifstream whole("map.txt", std::ios::binary | std::ios::ate);
    std::string text(whole.tellg(), 0);
    whole.seekg(0, std::ios::beg).read(text.data(), text.size());
    state(text.c_str(), whole);
    whole.read(line, 4), state("past the end", whole);
    std::ifstream again("map.txt");
    std::vector<char> bytes((std::istreambuf_iterator<char>(again)), std::istreambuf_iterator<char>());
    again.seekg(4);
    std::cout << bytes.size() << " " << std::string(std::istreambuf_iterator<char>(again), {}).size() << "\n";

    std::fstream both("map.txt");
    both.seekp(2) << "9";
    printf("%ld %c\n", (long)both.tellp(), both.seekg(2).get());

    std::istringstream in("ab\nlonger line\n1 2 3 x");
    in.getline(line, 8), state(line, in);
    in.getline(line, 4), state(line, in);
    in.clear(), in.ignore(99, '\n'), state("ignored", in);
    std::copy(std::istream_iterator<int>(in), {}, std::ostream_iterator<int>(std::cout, ","));
    in.clear(), in >> std::ws >> word, printf("%s %d\n", word, in.eof());
    short small; unsigned wrapped;
    std::istringstream("70000") >> small, std::istringstream("-1") >> wrapped, std::istringstream("inf") >> x;
    printf("%d %u %g\n", small, wrapped, x);

    printf("%d ", remove("map.txt"));
    file = fopen("map.txt", "r");
    printf("%d %s\n", !file, strerror(errno));
    std::ifstream strict;
    strict.exceptions(std::ifstream::failbit | std::ifstream::badbit);
    try { strict.open("map.txt"); } catch (const std::ifstream::failure &) { puts("cannot open"); }

    time_t moment = 1709210096;
    char date[32];
    strftime(date, sizeof date, "%F %H:%M:%S", gmtime(&moment));
    puts(date);
}
