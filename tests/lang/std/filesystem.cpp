// Paths, and folders that the program makes itself.
#include <bits/stdc++.h>
using std::cout;
using std::string;
using std::vector;

namespace paths {
namespace fs = std::filesystem;

void run() {
    for (fs::path p :
         {"assets/maps/one.tar.gz", "/a", "/", ".hidden", "a/", "a//b/..", "..", "", "../x/./y/", "a/b/../../.."})
        cout << p << p.parent_path() << p.filename() << p.stem() << p.extension() << p.lexically_normal() << (p / "z")
             << p.lexically_relative("a") << fs::path(p).replace_extension("png") << "\n";
    fs::path p = string("a");
    p /= std::string_view("b");
    p += ".x";
    string s = p;
    cout << s << (p == "a//b.x") << (p.extension() == ".x") << (p != s) << (fs::path("a/b") < "a.b") << p.c_str()
         << "\n";
}
} // namespace paths

namespace folders {
namespace fs = std::filesystem;

void run() {
    fs::path dir = fs::current_path() / "saves";
    cout << fs::create_directories(dir / "old") << fs::create_directory("saves");
    std::ofstream(dir / "b.sav") << "12";
    {
        std::ofstream o("saves/old/a.txt");
        o << "x";
    }
    std::set<string> seen;
    for (const auto &e : fs::directory_iterator("saves"))
        seen.insert(e.path().string() + (e.is_directory() ? "/" : std::to_string(e.file_size())));
    for (auto &e : fs::recursive_directory_iterator(dir)) seen.insert(fs::relative(e.path(), dir).string());
    for (auto &n : seen) cout << n << " ";
    std::ifstream in(dir / "b.sav");
    int n;
    in >> n;
    cout << n << fs::exists("saves/b.sav") << fs::is_regular_file(dir) << fs::canonical("saves/old/..").filename();
    std::error_code ec;
    fs::remove("saves", ec);
    cout << ec.message();
    fs::rename("saves/b.sav", "saves/c.sav");
    cout << fs::remove("saves/old/a.txt") << fs::is_directory("saves/old") << fs::remove("saves/old")
         << fs::file_size("saves/c.sav");
    try {
        fs::file_size("saves");
    } catch (const fs::filesystem_error &e) {
        cout << e.what();
    }
    cout << "\n";
}
} // namespace folders

int main() {
    paths::run();
    folders::run();
}
