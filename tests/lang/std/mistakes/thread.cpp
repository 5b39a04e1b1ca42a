int main() {
    std::thread worker; // aborts here: not supported here
}
