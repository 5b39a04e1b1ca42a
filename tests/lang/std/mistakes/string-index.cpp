int main() {
    std::string s = "ab";
    return s.at(2); // aborts here: out of range for a string of length 2
}
