#include <cstdarg>
#include <cstdio>
void note(const char *format, ...) {
    char text[8];
    va_list list, again;
    va_start(list, format);
    va_copy(again, list);
    vprintf(format, list);
    vsnprintf(text, sizeof text, format, again);
    va_end(list);
    printf(" [%s]\n", text);
}
double total(int count, ...) {
    va_list list;
    va_start(list, count);
    double sum = 0;
    for (int i = 0; i < count; i++) sum += va_arg(list, int);
    sum += va_arg(list, double);
    puts(va_arg(list, const char *));
    va_end(list);
    return sum;
}
int main() {
    note("%s has %d hp", "Bob", 7);
    printf("%g\n", total(2, -1, 'a', 0.5f, "done"));
}
