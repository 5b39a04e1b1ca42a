int main() {
    std::optional<int> o;
    return *o; // aborts here: has no value
}
