// What a host sees: its library's entries, views of its own bytes, callbacks, the listener, and values as text.
#include "lang/lang.h"
#include "support/check.h"
#include "support/source.h"

static Text heard;
static int cells[3];
static LangPtr views[3];

static void note(const char *text) { text_format(&heard, "%s ", text); }

static LangPtr view_of(int index) {
    if (!lang_alive(views[index])) views[index] = lang_view(&cells[index], sizeof(int), &cells[index]);
    lang_watch(views[index], true);
    lang_place(views[index], &cells[index], ((uint64_t)1 << 48) + (uint64_t)index * sizeof(int));
    return views[index];
}

void native_test_cell(LangCall *call) { call->result.p = view_of((int)call->args[0].i); }
void native_test_relocate(LangCall *call) { lang_kill(views[call->args[0].i], "was relocated"); }
void native_test_probe(LangCall *call) { lang_probe(view_of((int)call->args[0].i)); }

void native_test_show(LangCall *call) {
    lang_render(&heard, lang_bare(call->types[0]), lang_arg(call, 0));
    note(";");
}

void native_test_describe(LangCall *call) {
    LangType *type = call->targs[0];
    LangField field;
    const char *name;
    int64_t value;
    text_format(&heard, "%s/%u/%u", lang_type_name(type), lang_size(type), lang_align(type));
    for (int i = 0; lang_field(type, i, &field); i++) text_format(&heard, " %s@%u", field.name, field.offset);
    for (int i = 0; lang_enumerator(type, i, &name, &value); i++) text_format(&heard, " %s=%d", name, (int)value);
    if (lang_static_constant(type, "size", &value)) text_format(&heard, " size=%d", (int)value);
    note(";");
}

void native_test_check_seven(LangCall *call) {
    LangType *argument = lang_basic(TYPE_INT);
    if (!lang_callable(call->targs[0], &argument, 1))
        stop_with_error(CODE_NO_MATCHING_CALL, NULL, "it takes no number");
    *call->cache = lang_adapt(call->targs[0], &argument, 1, call->result_type);
}

void native_test_with_seven(LangCall *call) {
    call->result = lang_invoke(*call->cache, call->args[0].p, &(LangValue){.i = 7}, 0);
}

static void written(void *owner) {
    text_format(&heard, "wrote %d to %d; ", *(int *)owner, (int)((int *)owner - cells));
}

static LangPtr neighbour(void *owner, int32_t distance) {
    int index = (int)((int *)owner - cells) + distance;
    return index >= 0 && index < COUNT_OF(cells) ? view_of(index) : 0;
}

static void on_statement(void) {
    LangLocal locals[8];
    text_format(&heard, "%d:", here.line);
    for (int i = 0, count = lang_locals(locals, COUNT_OF(locals)); i < count; i++) {
        if (!locals[i].changed) continue;
        text_format(&heard, "%s=", locals[i].name);
        if (locals[i].bytes) lang_render(&heard, locals[i].type, locals[i].bytes);
        text_add(&heard, ",");
    }
    note("");
}

static void on_leave(void) { note("leave"); }
static void on_read(void) { text_format(&heard, "read on %d; ", here.line); }

extern const LangSection std_sections[], test_sections[]; // the second is the index of library/
static const LangHost host = {(const LangLibrary[]){{std_sections}, {test_sections}, {0}}, written, neighbour};

static const char *run(const char *source, LangListener listener) {
    heard = (Text){0};
    memset(views, 0, sizeof views);
    memset(cells, 0, sizeof cells);
    lang_check(only_source(source), &host);
    lang_run(&listener);
    return text_string(&heard);
}

static const char *run_quietly(const char *source) { return run(source, (LangListener){.read = on_read}); }

static void writes_to_views_are_reported(void) {
    CHECK_TEXT(run_quietly("cell(0) = 4; int *p = &cell(1); p[1] = 6, p[-1] += 1; int x = *p;"),
               "wrote 4 to 0; wrote 6 to 2; wrote 5 to 0; ");
}

static void pointers_into_a_column_compare_by_address(void) {
    CHECK_TEXT(
        run_quietly(
            "int *a = &cell(0), *c = &cell(2); show(c - a); show(a + 2 == c); relocate(0); show(a == &cell(0));"),
        "2; true; true; ");
}

static void a_probe_reports_one_read(void) {
    CHECK_TEXT(run_quietly("probe(0); int &c = cell(0);\nint x = c;\nx = c;"), "read on 2; ");
}

static void a_relocated_view_dangles(void) { run_quietly("int &c = cell(0);\nrelocate(0);\ncell(0) = 1; c = 2;"); }
static void a_column_ends(void) { run_quietly("(&cell(2))[1] = 1;"); }
static void a_native_checks_its_call(void) { run_quietly("if (false) with_seven([](const char *) { return 1; });"); }

static void callables_of_all_kinds_are_called(void) {
    CHECK_TEXT(
        run_quietly("int twice(long x) { return 2 * x; } struct Half { float operator()(float x) { return x / 2; } };"
                    "show(with_seven(twice)); show(with_seven(&twice)); show(with_seven(Half{}));"
                    "show(with_seven([](auto x) { return x + 1; })); old();"),
        "14; 14; 3.5; 8; ");
    CHECK(run_result.diagnostic_count == 1 && !strcmp(run_result.diagnostics[0].hint, "Use new."));
}

static void values_are_shown(void) {
    CHECK_TEXT(
        run_quietly(
            "enum Color { Red, Blue }; struct B { bool on = true; }; struct P : B { float x; Color c = Blue; char n[4] = \"a\\n\"; };"
            "P p; show(p); int a[] = {1, -2}; show(a); show(&a[1]); show('x'); show((int *)nullptr); show(Color(7));"
            "int *gone = new int; delete gone; show(gone); show([] {}); show(~0u); const char *s = \"hi\"; show(s);"
            "struct Ring { Ring *next; } r{&r}; show(r);"),
        "{on: true, x: ?, c: Blue, n: \"a\\n\"}; [1, -2]; → -2; 'x'; nullptr; 7; (dangling); (lambda); 4294967295; \"hi\"; "
        "{next: → {next: → {next: → …}}}; ");
    CHECK(strlen(run_quietly("int many[1000] = {}; show(many);")) == LIMIT_VALUE_TEXT + strlen("…]; "));
}

static void types_are_described(void) {
    CHECK_TEXT(
        run_quietly(
            "namespace n { struct S { char c; double d; static constexpr int size = 3; }; } namespace { enum E { A = -1, B }; }"
            "int main() { struct Local {}; describe<n::S>(); describe<E>(); describe<Local>();"
            "describe<const char *const>(); describe<int (*)(float)>(); describe<std::pair<int, short[2]>>(); }"),
        "n::S/16/8 c@0 d@8 size=3; {anonymous}::E/4/4 A=-1 B=0; main()::Local/1/1; const char* const/8/8; int (*)(float)/8/8; "
        "std::pair<int, short[2]>/8/4 first@0 second@4; ");
}

static void statements_and_locals_are_reported(void) {
    CHECK_TEXT(run("int twice(int n) {\n return 2 * n; }\nint main() {\n int a = 1, b;\n int &r = a;\n b = twice(a);\n"
                   "for (int i : {5})\n r = i;\n return 0; }",
                   (LangListener){.statement = on_statement, .enter = note, .leave = on_leave}),
               "global scope leave main 4: 5:a=1,b=?, 6:r=1, twice 2:n=1, leave 7:b=2, 8:i=5, 7:a=5,r=5, 9: leave ");
}

int main(void) {
    RUN(writes_to_views_are_reported);
    RUN(pointers_into_a_column_compare_by_address);
    RUN(a_probe_reports_one_read);
    RUN_STOPS(a_relocated_view_dangles, RUN_ABORTED, "was relocated on line 2");
    RUN_STOPS(a_column_ends, RUN_ABORTED, "out of range");
    RUN_STOPS(a_native_checks_its_call, RUN_ERROR, "it takes no number");
    RUN(callables_of_all_kinds_are_called);
    RUN(values_are_shown);
    RUN(types_are_described);
    RUN(statements_and_locals_are_reported);
    return finish();
}
