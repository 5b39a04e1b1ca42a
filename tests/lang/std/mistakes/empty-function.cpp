int main() {
    std::function<void()> f;
    f(); // aborts here: empty std::function
}
