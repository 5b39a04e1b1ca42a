// The real names that the standard library here lacks.
#include "native/std/missing.h"

#include "base/text.h"

#include <string.h>

static const char missing_from_std[] =
    "current_exception rethrow_* variant_* jthread recursive_mutex shared_mutex shared_lock "
    "condition_variable atomic* memory_order* future promise async call_once once_flag exception* bad_* error_code "
    "system_error nothrow filesystem ranges views execution pmr regex* smatch expected format* chars_format "
    "streambuf stringbuf basic_* wstring wcout u8string u16string u32string locale quoted "
    "complex valarray forward_list unordered_multi* allocator* aligned_* align launder bind* not_fn add_* "
    "is_* has_* tuple_* piecewise_construct in_place* iterator* ostream* make_move_iterator *_engine search_n "
    "find_end find_first_of inplace_merge partial_sort_copy partition_copy prev_permutation uninitialized_* "
    "inclusive_scan exclusive_scan adjacent_difference *_ordering ";

static const char missing_from_c[] = "freopen fileno getline gets system signal setjmp longjmp alloca Sleep pthread_* "
                                     "mktime asctime ctime drand48 remquo nexttoward ";

static const char missing_members[] =
    "get_allocator max_size allocator_type key_comp value_comp extract merge splice emplace_hint node_type bucket* "
    "load_factor max_load_factor hash_function key_eq target target_type owner_before rdbuf imbue getloc "
    "tie readsome and_then or_else transform copy param* reset min max result_type ";

void explain_missing_std(const char *scope, const char *name) {
    bool is_std = !strcmp(scope, "std");
    if ((is_std && is_listed(missing_from_std, name)) || ((is_std || !*scope) && is_listed(missing_from_c, name)) ||
        !strcmp(scope, "std::chrono") || (!strncmp(scope, "std::", 5) && is_listed(missing_members, name)))
        stop_with_error(CODE_UNSUPPORTED,
                        "It is part of the standard library, of which this engine has only the common parts.",
                        "`%s%s%s` is not supported here", scope, *scope ? "::" : "", name);
}
