// The real names that the standard library here lacks.
#include "native/std/missing.h"

#include "base/text.h"

#include <string.h>

static const char missing_from_std[] =
    "current_exception rethrow_* variant_* jthread shared_mutex shared_lock condition_variable atomic* memory_order* "
    "future promise async exception* bad_* system_error nothrow execution pmr regex* smatch expected format* "
    "chars_format streambuf stringbuf basic_* wstring wcout u8string u16string u32string locale complex valarray "
    "forward_list unordered_multi* allocator* aligned_* add_* is_* has_* tuple_* in_place* iterator* ostream* *_engine "
    "search_n find_end inplace_merge *_copy uninitialized_* *_ordering to_array max_align_t random_shuffle logical_* "
    "negate modulus ";

static const char missing_from_c[] = "freopen fileno getline gets system signal setjmp longjmp alloca Sleep pthread_* "
                                     "mktime asctime ctime drand48 remquo nexttoward ";

static const char missing_members[] =
    "get_allocator max_size allocator_type key_comp value_comp extract merge node_type bucket* "
    "load_factor max_load_factor hash_function key_eq target target_type owner_before rdbuf imbue getloc "
    "tie readsome and_then or_else transform param* reset min max result_type ";

void explain_missing_std(const char *scope, const char *name) {
    bool is_std = !strcmp(scope, "std");
    if ((is_std && is_listed(missing_from_std, name)) || ((is_std || !*scope) && is_listed(missing_from_c, name)) ||
        is_listed("std::chrono std::filesystem* std::ranges*", scope) ||
        (!strncmp(scope, "std::", 5) && is_listed(missing_members, name)))
        stop_with_error(CODE_UNSUPPORTED,
                        "It is part of the standard library, of which this engine has only the common parts.",
                        "`%s%s%s` is not supported here", scope, *scope ? "::" : "", name);
}
