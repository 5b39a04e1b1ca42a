// A program's own declarations, and its own functions, of names that the library has too.
int printf(const char *format, ...);
extern unsigned long strlen();
static float round(float x) { return (float)(int)x; }
int later();

int main(void) {
    int (*open)() = later;
    printf("%g %d %d %d\n", round(1.7), (int)strlen("four"), later(2, 3), open(4, 5));
}
int later(int a, int b) { return a * b; }
