int main() {
    return std::stoi("x"); // aborts here: is not a number
}
