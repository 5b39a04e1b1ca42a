struct Key {
    Key() {}
    Key(Key &) {}
    template <class T> Key(T) {}
};
const Key original;
Key copy(original); // error here: cannot
int main() {}
