template <int N> struct Deep : Deep<N + 1> {}; // limit here: template limit
Deep<0> deep;
int main() {}
