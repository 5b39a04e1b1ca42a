// <cstring>, <cstdlib>, <cctype> and <cerrno>.
#include "native/std/std.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// The block is made when the program first asks for it.
static int first_errno;
static LangPtr errno_place;

void forget_errno(void) { first_errno = 0, errno_place = 0; }

void set_errno(int number) {
    memcpy(errno_place ? lang_write(errno_place, sizeof number) : &first_errno, &number, sizeof number);
}

void native_errno_place(LangCall *call) {
    if (!errno_place) {
        errno_place = lang_alloc(sizeof first_errno);
        set_errno(first_errno);
    }
    call->result.p = errno_place;
}

void native_string_length(LangCall *call) { call->result.u = chars_arg(call, 0).length; }

void native_compare_strings(LangCall *call) {
    const char *a = chars_arg(call, 0).bytes, *b = chars_arg(call, 1).bytes;
    size_t same = 0;
    while (a[same] && a[same] == b[same]) same++;
    spend_bytes(2 * (uint64_t)same);
    call->result.i = (uint8_t)a[same] - (uint8_t)b[same];
}

void native_copy_bytes(LangCall *call) {
    uint64_t size = call->args[2].u;
    const void *from = lang_read(call->args[1].p, size);
    memmove(lang_write(call->args[0].p, size), from, (size_t)size);
    call->result = call->args[0];
}

void native_fill_bytes(LangCall *call) {
    size_t size = (size_t)call->args[2].u;
    void *filled = memset(lang_write(call->args[0].p, call->args[2].u), (int)call->args[1].i, size);
    if ((uint8_t)call->args[1].u == LANG_UNWRITTEN) lang_accept_bytes(filled, size);
    call->result = call->args[0];
}

void native_free_block(LangCall *call) {
    LangPtr block = call->args[0].p;
    if (block && !lang_alive(block)) lang_read(block, 1); // stops, and says what became of it
    if (lang_owner(block) || (uint32_t)block)
        stop_aborted(CODE_INVALID_POINTER, NULL, "free() was given memory that malloc() did not return");
    lang_kill(block, lang_was_freed);
}

void native_block_size(LangCall *call) { call->result.u = lang_remaining(call->args[0].p); }

// Charges the parsing, and tells the program where the number ended.
static void finish_parsing(const LangCall *call, const char *start, const char *end) {
    if (errno == ERANGE) set_errno(ERRNO_RANGE);
    if (is_real(call->result_type)) spend_on_real(start, (size_t)(end - start));
    spend(20 + 2 * (int)(end - start) + (int)strspn(start, " \t\n\v\f\r"));
    LangPtr rest = lang_offset(call->args[0].p, end - start);
    if (call->args[1].p) memcpy(lang_write(call->args[1].p, sizeof rest), &rest, sizeof rest);
}

static int base_of(const LangCall *call) {
    if (call->args[2].u > 36 || call->args[2].u == 1)
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "a number's base must be from 2 to 36");
    return (int)call->args[2].i;
}

void native_parse_float(LangCall *call) {
    const char *start = chars_arg(call, 0).bytes;
    char *end;
    errno = 0;
    call->result.f = strtof(start, &end);
    finish_parsing(call, start, end);
}

void native_parse_double(LangCall *call) {
    const char *start = chars_arg(call, 0).bytes;
    char *end;
    errno = 0;
    call->result.f = strtod(start, &end);
    finish_parsing(call, start, end);
}

void native_parse_signed(LangCall *call) {
    const char *start = chars_arg(call, 0).bytes;
    char *end;
    errno = 0;
    call->result.i = strtoll(start, &end, base_of(call));
    finish_parsing(call, start, end);
}

void native_parse_unsigned(LangCall *call) {
    const char *start = chars_arg(call, 0).bytes;
    char *end;
    errno = 0;
    call->result.u = strtoull(start, &end, base_of(call));
    finish_parsing(call, start, end);
}

void native_exit(LangCall *call) {
    (void)call;
    lang_exit();
}

void native_destroy_at_exit(LangCall *call) { lang_destroy_at_exit(call->targs[0], call->args[0].p); }
