int add(a, b) int a, b; { return a + b; } // error here: a list of parameters without their types is not supported
int main(void) { return add(0, 0); }
