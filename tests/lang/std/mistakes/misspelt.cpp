int main() {
    std::vectr<int> v; // error here: vector
}
