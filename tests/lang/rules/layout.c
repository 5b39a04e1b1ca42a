// Attributes and pragmas that change a result.
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define SHOW(T, field) printf(#T " %zu %zu %zu\n", sizeof(T), _Alignof(T), offsetof(T, field))

typedef struct __attribute__((packed)) { uint8_t kind; uint16_t length; } Before;
typedef struct { uint8_t kind; uint32_t length; } __attribute__((__packed__, unused)) After;
typedef struct { char a; int b __attribute__((packed)); short c; } OneField;
typedef struct { char a; int b; } __attribute__((packed, aligned(4))) Both;
typedef __attribute((aligned(16))) float Quad[4];
typedef Quad Matrix[2];
typedef struct { char a; Quad q; Quad *p; Matrix m; } Quads;
typedef struct { char a; _Alignas(8) char b; char c[3] __attribute__((aligned(32))); } Aligned;
typedef struct __attribute__((packed)) { unsigned a : 3, b : 31; char c; } Bits;
typedef enum __attribute__((packed)) { LOW, HIGH = 200 } Small;
typedef enum { DOWN = -200, UP } __attribute__((packed)) Medium;

#pragma pack(push, 2)
typedef struct { char a; double b; } Two;
#pragma pack(push, 1)
typedef struct { char a; Two b; } One;
#pragma pack(pop)
typedef struct { char a; int b; } TwoAgain;
#pragma pack(pop)
_Pragma("pack(4)") typedef struct { char a; double b; } Four;
_Pragma("pack()") typedef struct { char a; double b; int c[3]; } Natural;

#define LIMIT 10
#pragma push_macro("LIMIT")
#pragma push_macro("ABSENT")
#undef LIMIT
#define LIMIT 99
#define ABSENT
#pragma pop_macro("LIMIT")
#pragma pop_macro("ABSENT")
#ifdef ABSENT
#error "pop_macro must undefine it"
#endif

static void close_it(int *handle) { printf("close %d\n", *handle); }
static inline __attribute__((always_inline)) int __attribute__((const)) twice(int n) { return 2 * n; }

int main(void) {
    SHOW(Before, length); SHOW(After, length); SHOW(OneField, c); SHOW(Both, b); SHOW(Quads, m); SHOW(Aligned, c);
    SHOW(Bits, c); SHOW(Two, b); SHOW(One, b); SHOW(TwoAgain, b); SHOW(Four, b); SHOW(Natural, c[2]);
    printf("%zu %zu %zu %d\n", sizeof(Small), sizeof(Medium), _Alignof(Quad), LIMIT);

    Bits bits = {6, 0x7ffffffe, 'c'};
    unsigned char bytes[sizeof bits];
    memcpy(bytes, &bits, sizeof bits);
    printf("%u %x %c %02x\n", bits.a, bits.b, bits.c, bytes[0]);

    for (int i = 0; i < 2; i++) {
        __attribute__((cleanup(close_it))) int first = i;
        int second __attribute__((cleanup(close_it))) = twice(i) + 10;
        if (i) break;
        first = 7;
    }

#if __has_include(<stdio.h>) && !__has_include("absent.h") && !__has_include(<other/library.h>)
    puts("headers");
#endif
#if __has_attribute(packed) && __has_builtin(__builtin_expect) && !__has_builtin(__builtin_nothing)
    puts("attributes");
#endif
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && defined(__linux__) && __GNUC__ >= 4 && __LP64__ && __STDC__
    puts("platform");
#endif
    printf("%d %d %d %x\n", __builtin_popcount(-1), __builtin_clz(1), __builtin_ctzll(1ULL << 40), __builtin_bswap32(0x01020304));
#line 500 "other.c"
    printf("%s:%d\n", __FILE__, __LINE__);
}
