void fail() {
    throw 7; // aborts here: would leave `promised`, which is `noexcept`
}
void promised() noexcept { fail(); }
int main() {
    try { promised(); } catch (int) {}
}
