int main() {
    std::string s = "ab";
    s.substr(s.find('z')); // aborts here: npos
}
