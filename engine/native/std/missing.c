// The real names that the standard library here lacks.
#include "native/std/missing.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

static const char missing_from_std[] =
    "exception* *_exception *_exceptions *exception_ptr variant_* jthread *mutex shared_lock *_lock_t defer_lock condition_variable* atomic* memory_order* "
    "future promise async launch packaged_task bad_* system_error errc nothrow* align_val_t execution pmr regex* smatch "
    "expected unexpected format* chars_format *buf basic_* wstring* wcout *stream u8string u16string u32string locale "
    "complex valarray forward_list unordered_multi* allocator* aligned_* add_* remove_* is_* has_* tuple_* in_place* "
    "iterator* *_iterator *_iterator_tag iter_* *_engine search_n find_end inplace_merge *_copy uninitialized_* *_ordering max_align_t "
    "random_shuffle logical_* modulus result_of* transform_* *_semaphore latch barrier ";

static const char missing_from_c[] =
    "freopen fileno getline gets system signal setjmp longjmp alloca Sleep pthread_* mktime asctime ctime *rand48 remquo* "
    "nexttoward* FLT_* DBL_* LDBL_* INT_FAST* INT_LEAST* UINT_FAST* UINT_LEAST* bzero bcopy strsep strcoll strtold strtoimax strtoumax quick_exit tmpnam wcs* "
    "mbs* asprintf access opendir ";

static const struct {
    const char *scopes, *names;
} missing_members[] = {
    {"std::chrono std::filesystem* std::ranges* std::atomic std::unique_lock std::numeric_limits", "*"},
    {"std::ostream", "str swap sync *_type widen narrow sentry iword"},
    {"std::span std::weak_ptr std::shared_ptr", "element_type weak_type extent unique"},
    {"std::string_view", "swap"},
    {"std::*", "get_allocator max_size allocator_type key_comp value_comp* extract merge node_type bucket* load_factor "
               "max_load_factor hash_function key_eq target target_type owner_before rdbuf imbue getloc tie readsome "
               "and_then or_else transform param* reset min max result_type traits_type"},
};

static bool is_missing(const char *scope, const char *name) {
    if (!*scope || !strcmp(scope, "std"))
        return is_listed(missing_from_c, name) || (*scope && is_listed(missing_from_std, name));
    for (int i = 0; i < COUNT_OF(missing_members); i++)
        if (is_listed(missing_members[i].scopes, scope) && is_listed(missing_members[i].names, name)) return true;
    return false;
}

void explain_missing_std(const char *scope, const char *name) {
    if (is_missing(scope, name))
        stop_with_error(CODE_UNSUPPORTED,
                        "It is part of the standard library, of which this engine has only the common parts.",
                        "`%s%s%s` is not supported here", scope, *scope ? "::" : "", name);
}
