int main() {
    std::string s;
    s = s + 1; // error here: to_string
}
