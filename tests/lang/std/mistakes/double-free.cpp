int main() {
    void *p = malloc(4);
    free(p);
    free(p); // aborts here: was freed on line 3
}
