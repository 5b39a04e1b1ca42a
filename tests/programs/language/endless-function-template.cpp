template <class T> void point_at(T x) { point_at(&x); } // limit here: template limit
int main() { point_at(1); }
