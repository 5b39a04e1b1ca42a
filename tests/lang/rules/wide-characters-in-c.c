#include <stdio.h>
#include <uchar.h>
#include <wchar.h>

int main(void) {
    wchar_t name[4] = L"ab";
    const char16_t *accent = u"é";
    int *codes = name;
    printf("%zu %zu %d %d %d\n", sizeof name, wcslen(name), codes[1], accent[0], U'z');
}
