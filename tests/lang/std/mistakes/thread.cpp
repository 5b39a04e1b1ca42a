int main() {
    std::thread worker; // error here: not supported here
}
