int main() {
    const char *text = std::string("gone").c_str();
    puts(text); // aborts here: destroyed with its string on line 2
}
