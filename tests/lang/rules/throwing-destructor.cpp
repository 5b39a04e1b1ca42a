struct File {
    ~File() { throw 7; } // aborts here: would leave `File::~File`, which is `noexcept`
};
int main() {
    try { File file; } catch (int) {}
}
