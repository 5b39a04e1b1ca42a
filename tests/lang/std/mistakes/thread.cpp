int main() {
    std::jthread worker; // aborts here: not supported here
}
