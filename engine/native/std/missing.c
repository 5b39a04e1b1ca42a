// The real names that the standard library here lacks.
#include "native/std/missing.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

static const char missing_from_std[] =
    "exception* *_exception *_exceptions *exception_ptr *_nested variant_* jthread stop_* *mutex *_lock *_lock_t lock condition_variable* atomic* memory_order* "
    "future* shared_future promise async launch packaged_task bad_* system_error error_* errc align_val_t execution pmr regex* *match "
    "expected unexpected format* *buf basic_* wc* to_wstring *stream locale use_facet ctype codecvt* wstring_convert get_time "
    "complex polar valarray forward_list allocat* aligned_* add_* remove_* is_* has_* tuple_* common_* unwrap_* type_* in_range *_with "
    "iterator* *_iterator *_sentinel* iter_* *_engine search_n find_end inplace_merge *_copy *_copy_if *_scan uninitialized_* destroy_n *_ordering "
    "random_shuffle logical_* bit_not modulus result_of* transform_* *_semaphore latch barrier owner_less *_for_overwrite *_pointer_cast to_address "
    "move_if_noexcept set_terminate coroutine_* suspend_* *_invocable *_from *_order swappable crbegin crend *_category make_error_* ratio_* mega giga centi real imag conj norm destructible hardware_* default_* pointer_traits *ary_function get_deleter stold lldiv* *_handler *_for *_generator sortable indirect* ";

static const char missing_from_c[] =
    "freopen fileno gets system raise SIG_* SIGHUP SIGQUIT SIGPIPE SIGFPE sigaction *setjmp *longjmp *jmp_buf Sleep pthread_* PTHREAD_* atomic_* memory_order_* mktime asctime ctime *rand48 remquo* "
    "nexttoward* FLT_* DBL_* LDBL_* INT_FAST* INT_LEAST* UINT_FAST* UINT_LEAST* WCHAR_* bcopy strcoll strtold strtoimax strtoumax quick_exit _Exit tmpnam wcs* wmem* *wprintf "
    "iswalpha iswdigit iswspace towlower towupper wint_t mbs* setlocale LC_* access getcwd chdir getopt getpid isatty mkdir opendir DIR ";

static const struct {
    const char *scopes, *names;
} missing_members[] = {
    {"std::chrono std::filesystem* std::ranges* std::atomic std::unique_lock std::numeric_limits std::thread std::this_thread std::shared_lock std::__wide* std::allocator std::char_traits std::basic_ostream",
     "*"},
    {"std::ostream", "swap sync *_type widen narrow sentry iword"},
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
