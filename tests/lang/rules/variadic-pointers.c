#include <stdarg.h>
#include <stdio.h>

static void log_at(int level, const char *format, ...) {
    va_list list;
    va_start(list, format);
    printf("%d: ", level);
    vprintf(format, list);
    va_end(list);
}

static const struct {
    void (*log)(int, const char *, ...);
    int (*format)(char *, size_t, const char *, ...);
} api = {log_at, snprintf};

int main(void) {
    char text[16];
    api.format(text, sizeof text, "%03d%c", 7, '!');
    api.log(1, "%s %.1f\n", text, 2.5f);
    api.log(2, "nothing more\n");
}
