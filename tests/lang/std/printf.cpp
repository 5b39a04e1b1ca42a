#include <cinttypes>
#include <cstdio>
enum Kind { A, B };
int main() {
    printf("%d %i %u %x %X %o %c %s %%\n", -1, 2, 3u, 255, 255, 8, 'z', "text");
    printf("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%*d] [%-*d] [%#x] [%#010x]\n", 42, 42, -42, 42, 42, 7, 4, 1, 4, 2, 255, 255);
    printf("%f %.2f %8.3f %-8.1f| %08.2f %e %g %g %G %.0f\n", 1.5f, 2.345, 3.14159, 2.5, -3.5, 12345.678, 0.0001, 1e-5, 1e20, 2.5);
    printf("%ld %lld %llu %zu %hd %hhu %" PRIu64 " %" PRId32 "\n", -1L, 1LL << 40, ~0ULL, sizeof(long), 70000, 257, (uint64_t)5, 6);
    printf("[%10s] [%-10s] [%.2s] [%.*s] [%3c] %d %d %u\n", "ab", "cd", "efg", 1, "hi", 'x', true, B, -1);
    char buffer[8];
    int needed = snprintf(buffer, sizeof buffer, "%s-%d", "entity", 1234);
    std::printf("%s %d %d\n", buffer, needed, snprintf(nullptr, 0, "%d", 12345));
    sprintf(buffer, "%02d:%02d", 5, 7);
    puts(buffer);
    putchar('a');
    fputs("b", stdout);
    fprintf(stdout, "%p\n", (void *)0);
    fflush(stdout);
}
