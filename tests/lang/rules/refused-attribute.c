__attribute__((constructor)) static void start(void) {} // error here: the attribute `constructor` is not supported
int main(void) { return 0; }
