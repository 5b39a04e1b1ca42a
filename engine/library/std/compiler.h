// What gcc 12 itself defines on x86-64 Linux. The macros for vector instructions and `__int128` are left out, so that a
// header takes its portable branch.
#pragma once

#ifdef __cplusplus
#define __cplusplus 202002L
#define __GNUG__ 12
#define __GXX_RTTI 1
#define __EXCEPTIONS 1
#define __GXX_EXPERIMENTAL_CXX0X__ 1
#define __cpp_aggregate_bases 201603L
#define __cpp_aggregate_nsdmi 201304L
#define __cpp_aggregate_paren_init 201902L
#define __cpp_alias_templates 200704L
#define __cpp_attributes 200809L
#define __cpp_binary_literals 201304L
#define __cpp_capture_star_this 201603L
#define __cpp_concepts 202002L
#define __cpp_conditional_explicit 201806L
#define __cpp_consteval 201811L
#define __cpp_constexpr 202002L
#define __cpp_constinit 201907L
#define __cpp_decltype 200707L
#define __cpp_decltype_auto 201304L
#define __cpp_deduction_guides 201907L
#define __cpp_delegating_constructors 200604L
#define __cpp_designated_initializers 201707L
#define __cpp_exceptions 199711L
#define __cpp_fold_expressions 201603L
#define __cpp_generic_lambdas 201707L
#define __cpp_guaranteed_copy_elision 201606L
#define __cpp_if_constexpr 201606L
#define __cpp_impl_three_way_comparison 201907L
#define __cpp_inheriting_constructors 201511L
#define __cpp_init_captures 201803L
#define __cpp_initializer_lists 200806L
#define __cpp_inline_variables 201606L
#define __cpp_lambdas 200907L
#define __cpp_nontype_template_parameter_auto 201606L
#define __cpp_nsdmi 200809L
#define __cpp_range_based_for 201603L
#define __cpp_raw_strings 200710L
#define __cpp_ref_qualifiers 200710L
#define __cpp_return_type_deduction 201304L
#define __cpp_rtti 199711L
#define __cpp_rvalue_references 200610L
#define __cpp_static_assert 201411L
#define __cpp_structured_bindings 201606L
#define __cpp_using_enum 201907L
#define __cpp_variable_templates 201304L
#define __cpp_variadic_templates 200704L
#define __cpp_variadic_using 201611L
#define __cpp_lib_three_way_comparison 201907L
#else
#define __STDC_VERSION__ 201710L
#define __bool_true_false_are_defined 1
#define _Bool bool
#define _Alignas alignas
#define _Alignof alignof
#define _Static_assert static_assert
#define _Noreturn
#define _Thread_local thread_local
#define noreturn
#define restrict
#define __auto_type auto
#endif

#define __STDC__ 1
#define __STDC_HOSTED__ 1
#define __STDC_IEC_559__ 1
#define __GNUC__ 12
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 0
#define __GNUC_STDC_INLINE__ 1
#define __VERSION__ "12.2.0"
#define __GLIBC__ 2
#define __GLIBC_MINOR__ 36
#define __NO_INLINE__ 1
#define __FINITE_MATH_ONLY__ 0
#define __FLT_EVAL_METHOD__ 0
#define __linux__ 1
#define __linux 1
#define __gnu_linux__ 1
#define __unix__ 1
#define __unix 1
#define __ELF__ 1
#define __x86_64__ 1
#define __x86_64 1
#define __amd64__ 1
#define __amd64 1
#define __LP64__ 1
#define _LP64 1
#define __WORDSIZE 64
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_PDP_ENDIAN__ 3412
#define __BYTE_ORDER__ 1234
#define __FLOAT_WORD_ORDER__ 1234
#define __LITTLE_ENDIAN 1234
#define __BIG_ENDIAN 4321
#define __BYTE_ORDER 1234
#define __CHAR_BIT__ 8
#define __BIGGEST_ALIGNMENT__ 16
#define __SIZEOF_SHORT__ 2
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG__ 8
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_POINTER__ 8
#define __SIZEOF_SIZE_T__ 8
#define __SIZEOF_PTRDIFF_T__ 8
#define __SIZEOF_FLOAT__ 4
#define __SIZEOF_DOUBLE__ 8
#define __SIZEOF_WCHAR_T__ 4
#define __SCHAR_MAX__ 0x7f
#define __SHRT_MAX__ 0x7fff
#define __INT_MAX__ 0x7fffffff
#define __LONG_MAX__ 0x7fffffffffffffffL
#define __LONG_LONG_MAX__ 0x7fffffffffffffffLL
#define __WCHAR_MAX__ 0x7fffffff
#define __SIZE_MAX__ 0xffffffffffffffffUL
#define __FLT_MAX__ 0x1.fffffep127F
#define __FLT_MIN__ 0x1p-126F
#define __FLT_EPSILON__ 0x1p-23F
#define __DBL_MAX__ 0x1.fffffffffffffp1023
#define __DBL_MIN__ 0x1p-1022
#define __DBL_EPSILON__ 0x1p-52
#define __SIZE_TYPE__ unsigned long
#define __PTRDIFF_TYPE__ long
#define __INTPTR_TYPE__ long
#define __UINTPTR_TYPE__ unsigned long
#define __INT32_TYPE__ int
#define __UINT32_TYPE__ unsigned
#define __INT64_TYPE__ long
#define __UINT64_TYPE__ unsigned long
#define __FILE__ "main.cpp"
#define __FILE_NAME__ "main.cpp"
#define __LINE__ 0
#define __COUNTER__ 0
#define __DATE__ "Jan  1 1970"
#define __TIME__ "00:00:00"
#define __TIMESTAMP__ "Thu Jan  1 00:00:00 1970"
#define __FUNCTION__ __func__

// These only make `defined` true. The preprocessor answers the questions.
#define __has_include __has_include
#define __has_attribute __has_attribute
#define __has_cpp_attribute __has_cpp_attribute
#define __has_builtin __has_builtin

#define typeof(...) __typeof__(__VA_ARGS__)
#define __typeof(...) __typeof__(__VA_ARGS__)
#define __typeof__(...) std::remove_reference_t<decltype(__VA_ARGS__)>
#define __alignof alignof
#define __alignof__ alignof
#define __extension__
#define __inline inline
#define __inline__ inline
#define __const const
#define __signed__ signed
#define __volatile__ volatile
#define __thread thread_local
#define __restrict
#define __restrict__
#define __declspec(a)
#define __builtin_unreachable() abort()
#define __builtin_trap() abort()
#define __builtin_abort() abort()
#define __builtin_expect(a, b) ((long)(a))
#define __builtin_assume_aligned(p, ...) ((void *)(p))
#define __builtin_prefetch(p, ...) void(0)
#define __builtin_inf() 1e999
#define __builtin_inff() 1e99F
#define __builtin_huge_val() 1e999
#define __builtin_huge_valf() 1e99F
#define __builtin_memcpy memcpy
#define __builtin_memmove memmove
#define __builtin_memset memset
#define __builtin_memcmp memcmp
#define __builtin_strlen strlen
#define __builtin_strcmp strcmp
#define __builtin_printf printf
#define __builtin_popcount(x) __count_ones((unsigned)(x))
#define __builtin_popcountl(x) __count_ones(x)
#define __builtin_popcountll(x) __count_ones(x)
#define __builtin_clz(x) __count_zeros((unsigned)(x), 31, -1)
#define __builtin_clzl(x) __count_zeros(x, 63, -1)
#define __builtin_clzll(x) __count_zeros(x, 63, -1)
#define __builtin_ctz(x) __count_zeros((unsigned)(x), 0, 1)
#define __builtin_ctzl(x) __count_zeros(x, 0, 1)
#define __builtin_ctzll(x) __count_zeros(x, 0, 1)
#define __builtin_bswap16(x) ((unsigned short)__swap_bytes(x, 2))
#define __builtin_bswap32(x) ((unsigned)__swap_bytes(x, 4))
#define __builtin_bswap64(x) __swap_bytes(x, 8)

constexpr unsigned long __swap_bytes(unsigned long bits, int size) {
    unsigned long swapped = 0;
    for (; size--; bits >>= 8) swapped = swapped << 8 | (bits & 255);
    return swapped;
}
