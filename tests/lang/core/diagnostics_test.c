// Wrong programs: each must end with the right status, at the right place, in the right words.
#include "native/flecs/host.h"
#include "support/check.h"
#include "support/source.h"

// In a source, `@` stands right before the place that the last diagnostic must name.
typedef struct Case {
    const char *source, *words;
} Case;

#define MAIN(body) "int main() { " body " }"
#define POINT "struct P { float x, y; }; "

static const Case refused[] = {
    {MAIN("int x = @1\n int y;"), "expected `;` after this"},
    {"struct A { int x; @}\n int main() {}", "expected `;`"},
    {"int main() @{ if (1) {\n}", "never closed"},
    {"int main() {} @}", "expected a declaration"},
    {"int main() {}\n@puts(\"x\");", "outside a function"},
    {MAIN("int x = @;"), "expected an expression, but found `;`"},
    {MAIN("puts(\"a\", @);"), "more after the comma"},
    {MAIN("int count = 0; @cuont++;"), "Did you mean `count`?"},
    {MAIN("@string s;"), "Did you mean `std::string`?"},
    {"struct Position {}; void f(@Postion p) {}", "Did you mean `Position`?"},
    {POINT MAIN("P p; p.@X = 1;"), "Did you mean `x`?"},
    {"enum class C { A }; C c = @A;", "Did you mean `C::A`?"},
    {"namespace n { int value; } " MAIN("const n::@Thing *t;"), "`n` has no member `Thing`"},
    {MAIN("int x; @x::y;"), "unknown name `x`"},
    {MAIN("int x; int @x;"), "already declared"},
    {"struct A {}; struct @A {};", "defined twice"},
    {"void f() {} void @f() {}", "defined twice"},
    {"void std::@sort() {}", "belongs to a library"},
    {"struct std::@string {};", "defined twice"},
    {"void f(); int @f();", "another result type"},
    {"struct A {}; void A::@f() {}", "declares no `f`"},
    {"struct S { static int n; }; " MAIN("S::@n = 1;"), "declared but never defined"},
    {"extern int x; float @x;", "another type"},
    {MAIN("void @f() {}"), "inside another"},
    {"struct A { A @a; };", "incomplete"},
    {"void main() @{}", "`main` must return `int`"},
    {"int main(float x) @{}", "cannot have these parameters"},
    {"struct A { void @f() override; };", "`A::f` overrides no virtual function"},
    {"struct A { int a; }; struct B : virtual @A {};", "virtual bases are not supported here"},
    {"struct A { virtual void f() = 0; }; A @a;", "abstract"},
    {"template <class T> struct A {}; template <class T> struct @A {};", "`A` is defined twice"},
    {"int main() { @template <class T> T f(); }", "a template cannot be declared inside a function"},
    {"template <class T> void f(T x) { x.@go(); } int main() { f(1); }", "has no members"},
    {"template <class T> struct A { A(int) {} }; A a(@1);", "cannot be deduced"},
    {MAIN("goto @nowhere;"), "no label"},
    {MAIN("@break;"), "not inside a loop"},
    {MAIN("@else {}"), "has no `if`"},
    {MAIN("@case 1:;"), "not inside a `switch`"},
    {MAIN("switch (1) { case 1: @case 1:; }"), "repeats"},
    {MAIN("int n = 1; switch (n) { case @n:; }"), "needs a constant"},
    {MAIN("switch (@1.5) {}"), "needs an integer"},
    {MAIN("for (int x : @5) {}"), "not a range"},
    {"int a[@-1];", "negative"},
    {"@static_assert(1 > 2, \"order\");", "static assertion failed: order"},
    {"enum E : unsigned char { @A = 256 };", "does not fit"},
    {MAIN("auto @x;"), "needs a value"},
    {MAIN("const int @x;"), "needs a value"},
    {MAIN("int &@x;"), "must be initialised"},
    {MAIN("std::vector @v;"), "needs template arguments"},
    {MAIN("std::@vector<int, int, int, int> v;"), "cannot take the template arguments"},
    {MAIN("const int x = 1; x @= 2;"), "`x` is const"},
    {MAIN("int x = 1; [=] { x @= 2; };"), "mutable"},
    {MAIN("int x = 1; [] { return @x; };"), "`x` is not captured"},
    {"struct A { int x; void f() { [] { return @x; }; } };", "capture `this`"},
    {"struct A { void f(); }; " MAIN("A::@f();"), "needs an object"},
    {MAIN("1 @= 2;"), "temporary"},
    {MAIN("int *p = @&1;"), "no address"},
    {MAIN("int a[1], b[1]; a @= b;"), "array cannot be assigned"},
    {"class A { int x; }; " MAIN("A a; a.@x = 1;"), "`x` is private in `A`"},
    {"struct A { protected: void f() {} }; " MAIN("A().@f();"), "protected"},
    {"struct A { void f() {} }; " MAIN("const A a{}; a.@f();"), "cannot be called on a const `A`"},
    {"struct A { A(int) {} }; " MAIN("A @a;"), "no default constructor"},
    {"struct A { explicit A(int) {} }; " MAIN("A @a = 1;"), "cannot convert `int` to `A`"},
    {"struct A { A() {} A(A &&) {} }; " MAIN("A a, @b = a;"), "`A` cannot be copied"},
    {"struct A { const int x; }; " MAIN("A a{1}; a @= a;"), "`A` cannot be assigned"},
    {"struct A { A() : @y(1) {} };", "not a field"},
    {"void f(int) = delete; " MAIN("@f(1);"), "deleted"},
    {POINT "P p{1, 2, @3};", "too many values"},
    {POINT "P p{.y = 1, .@x = 2};", "out of order"},
    {POINT "P p{.@z = 1};", "no member `z`"},
    {"struct A { int x; }; A a{@1.5};", "may lose its fraction"},
    {"char @text[2] = \"abc\";", "do not fit"},
    {POINT MAIN("P p; std::cout @<< p;"), "write an `operator<<`"},
    {POINT MAIN("P p; p@->x;"), "Use `.`"},
    {POINT MAIN("P *p; p.@x;"), "Use `->`"},
    {POINT MAIN("P p; @-p;"), "cannot be applied to `P`"},
    {POINT MAIN("P p; auto [@a, b, c] = p;"), "has 2 parts"},
    {POINT MAIN("P p; true @? p : 1;"), "unrelated types"},
    {POINT MAIN("P p; @static_cast<int *>(&p);"), "cannot cast"},
    {POINT MAIN("puts(@P);"), "is a type"},
    {MAIN("std::string s; std::cout << s.@size;"), "Add `()`"},
    {MAIN("int x; x@(1);"), "is not a function"},
    {"void f(int) {} " MAIN("f(@\"x\");"), "cannot convert `const char*` to `int`"},
    {"void f(int) {} " MAIN("@f(1, 2);"), "There is `f(int)`"},
    {"void f(int &) {} " MAIN("f(@1);"), "cannot refer to a temporary"},
    {MAIN("const int c = 1; int &@r = c;"), "cannot refer to a const"},
    {MAIN("int c = 1; int &&@r = c;"), "std::move"},
    {"void f(long) {} void f(double) {} " MAIN("@f(1);"), "ambiguous"},
    {MAIN("int x; void (*@f)() = [x] {};"), "not a function pointer"},
    {"enum class C { A }; int @x = C::A;", "static_cast"},
    {"void f() { @return 1; }", "returns nothing"},
    {"int f() { @return; }", "must return"},
    {"auto f(bool b) { if (b) return 1; @return 2.0; }", "earlier return"},
    {"auto f() { return @f(); }", "before its result type is known"},
    {"void f(); " MAIN("auto @x = f();"), "is `void`"},
    {MAIN("@delete 1;"), "needs a pointer"},
};

static const Case aborted[] = {
    {"void f(int); " MAIN("@f(1);"), "declared and never defined"},
    {MAIN("int *p = nullptr; return *@p;"), "null pointer"},
    {POINT MAIN("P *p = nullptr; p->x @= 1;"), "null pointer"},
    {MAIN("void (*f)() = nullptr; f@();"), "null pointer"},
    {"struct A { int x; int f() { return x; } }; " MAIN("A *p = nullptr; p->@f();"), "null pointer"},
    {MAIN("int *p; *p @= 1;"), "never initialised"},
    {MAIN("int a[3]; a@[3] = 1;"), "index 3 is out of range for an array of 3"},
    {"struct A { int a[2], b; }; " MAIN("A x; int i = -1; x.a@[i] = 1;"), "index -1"},
    {MAIN("int a[2], *p = a; p[2] @= 1;"), "offset 8 of `a`"},
    {MAIN("int a[2], *p = a; p[1L << 30] @= 1;"), "out of range"},
    {MAIN("int z = 0; return 1 @/ z;"), "division by zero"},
    {MAIN("long z = 1; z @%= 0;"), "division by zero"},
    {MAIN("int low = -2147483647 - 1, m = -1; return low @/ m;"), "overflow"},
    {"int &f() { int x = 1;\n return x; }\n" MAIN("return @f();"), "`x` went out of scope on line 2"},
    {MAIN("std::function<int()> f; { int x = 1; f = [&] { return @x; };\n}\n f();"), "`x` went out of scope on line 2"},
    {"const int &f(const int &x) { return x; } " MAIN("const int &r = f(1);\n return @r;"), "temporary `int`"},
    {"int *keep; void f() { int x = 1; if (!keep) keep = &x; else (void)&x; }\n" MAIN(
         "for (int i = 0; i < 5000; i++) f(); return *@keep;"),
     "`x` went out of scope on line 1"},
    {MAIN("int *p = new int(1);\n delete p;\n return *@p;"), "was deleted on line 2"},
    {MAIN("int *p = new int(1); delete p; for (int i = 0; i < 40000; i++) delete new int; return *@p;"), "dangling"},
    {MAIN("int *p = new int; delete p; @delete p;"), "was deleted"},
    {MAIN("int x; @delete &x;"), "did not come from `new`"},
    {MAIN("@delete new int[2];"), "does not match"},
    {MAIN("int n = -1; @new int[n];"), "-1 elements"},
    {MAIN("char *s = (char *)\"abc\"; s[0] @= 'x';"), "string literal"},
    {MAIN("char s[1] = {'a'}; @puts(s);"), "no terminating null"},
    {MAIN("*(int *)0x7fff00000000 @= 1;"), "does not point at an object"},
    {"void f() {} " MAIN("((void (*)(int))f)@(1);"), "pointer of another type"},
    {"int f(int x) { if (x) return 1; @} " MAIN("f(0);"), "without returning a value"},
};

static const Case warned[] = {
    {MAIN("int x; return @x;"), "`x` is read but was never written"},
    {POINT MAIN("P p, q = p; q.x = 1; float f = q.x + q.@y;"), "`y` is read"},
    {MAIN("bool *b = new bool; if (*@b) {}"), "never written"},
    {MAIN("long a[2]; a[1] @+= 1;"), "never written"},
    {"int a; printf(\"%d\", @a);", "never written"},
    {MAIN("int n = 32; n = 1 @<< n;"), "shifting"},
    {"@long double x;", "computed as `double`"},
};

static const Case limited[] = {
    {"int f(int n) { return @f(n + 1); } " MAIN("f(0);"), "call depth limit"},
    {"struct A { ~A() { A a; @} }; " MAIN("A a;"), "call depth limit"},
    {"int a[@100000000];", "memory limit"},
    {MAIN("@new char[1L << 40];"), "memory limit"},
    {MAIN("std::string s(1 << 20, 'x'); for (;;) @puts(s.c_str());"), "output limit"},
};

static char source[1 << 17];

static void check_and_run(void) {
    ecs_start(&(ecs_options){&ecs_post_fix});
    lang_check(only_source(source), bind_host());
    lang_run(NULL);
}

static void expect(const char *marked, RunStatus expected, const char *words) {
    const char *mark = strchr(marked, '@'), *line_start = marked;
    int line = 1;
    for (const char *at = marked; mark && at < mark; at++)
        if (*at == '\n') line++, line_start = at + 1;
    if (mark) snprintf(source, sizeof source, "%.*s%s", (int)(mark - marked), marked, mark + 1);
    RunStatus status = run_guarded(check_and_run);
    const Diagnostic *last = &run_result.diagnostics[run_result.diagnostic_count ? run_result.diagnostic_count - 1 : 0];
    bool passed = status == expected && run_result.diagnostic_count &&
                  (strstr(last->message, words) || strstr(last->hint, words)) &&
                  (!mark || (last->position.line == line && last->position.column == mark - line_start + 1));
    if (!passed)
        printf("FAILED %.200s\n  status %d at %d:%d: %s | %s\n", marked, status, last->position.line,
               last->position.column, last->message, last->hint);
    *(passed ? &tests_passed : &tests_failed) += 1;
    heap_release();
}

static void expect_all(const Case *cases, int count, RunStatus expected) {
    for (int i = 0; i < count; i++) expect(cases[i].source, expected, cases[i].words);
}

// The source is `start`, many times `piece`, and `end`.
static void expect_limit(const char *start, const char *piece, const char *end, const char *words) {
    int length = snprintf(source, sizeof source, "%s", start);
    for (int i = 0; i < LIMIT_NESTING + 500; i++)
        length += snprintf(source + length, sizeof source - (size_t)length, "%s", piece);
    snprintf(source + length, sizeof source - (size_t)length, "%s", end);
    expect(piece, RUN_LIMIT, words);
}

int main(void) {
    expect_all(refused, COUNT_OF(refused), RUN_ERROR);
    expect_all(aborted, COUNT_OF(aborted), RUN_ABORTED);
    expect_all(warned, COUNT_OF(warned), RUN_OK);
    expect_all(limited, COUNT_OF(limited), RUN_LIMIT);
    expect_limit("int x = ", "(", "", "nesting limit");
    expect_limit("int x = ", "!", "1;", "nesting limit");
    expect_limit("int x; int y = x", "+x", ";", "nesting limit");
    expect_limit("int ", "*", "p;", "nesting limit");
    expect_limit("", "namespace a {", "", "nesting limit");
    expect_limit("int x = printf(\"\"", ",1", ");", "more arguments than the limit");
    expect_limit("void f(int", ",int", ");", "more parameters than the limit");
    return finish();
}
