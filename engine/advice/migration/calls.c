// Rewrites of calls: callbacks, and results that were pointers.
#include "advice/migration/rewriters.h"
#include "base/text.h"

#include <string.h>

bool has_template_arguments(Site *site) { return site->word[1].id == P_LT; }

bool drop_call(Site *site) {
    const Word *opener = call_opener(site->word);
    if (opener) replace_words(site, site->word - 1, closer_of(opener), "");
    return opener;
}

// A rule had to be destructed. A query that is no entity must not be.
bool drop_destruct(Site *site) {
    const Word *start = chain_start(site->word), *end = site->word + 3;
    if (end->id == P_SEMICOLON && is(start - 1, "; { }")) return replace_words(site, start, end, ""), true;
    insert_before(site, start, "(void)");
    return drop_call(site);
}

// ---- iter

// A parameter such as `const Position *p`.
typedef struct Parameter {
    const char *type; // NULL if it is no pointer to a named type
    const Word *name; // or NULL
} Parameter;

static Parameter read_parameter(const Word *first) {
    const Word *last = item_end(first) - 1;
    bool is_array = last->id == P_RBRACKET;
    if (is_array) last -= 2;
    const Word *name = last > first && last->id >= FIRST_IDENTIFIER && last[-1].id != P_SCOPE ? last-- : NULL;
    if (last->id == K_CONST && last[-1].id == P_STAR) last--;
    bool is_pointer = is_array || last--->id == P_STAR;
    return (Parameter){is_pointer && last->id != K_AUTO ? text_of(first, last) : NULL, name};
}

static bool takes_iter(const Word *parameters) {
    for (const Word *word = parameters + 1, *end = item_end(word); word < end; word++)
        if (is(word, "iter auto")) return true;
    return false;
}

static bool has_typed_fields(const Word *parameters) {
    for (int i = 1; item_at(parameters, i); i++)
        if (!read_parameter(item_at(parameters, i)).type) return false;
    return true;
}

// The field of an optional term was null where the term had no match.
static const char *field_pointer(const char *it, const char *type, int index) {
    return format_string("%s.is_set(%d) ? &%s.field<%s>(%d)[0] : nullptr", it, index, it, type, index);
}

static bool is_only_indexed(const Word *name, const Word *body) {
    for (const Word *word = body, *end = closer_of(body); word < end; word++)
        if (word->id == name->id && !is(word - 1, ". ->") && word[1].id != P_LBRACKET) return false;
    return true;
}

static bool returns(const Word *body) {
    for (const Word *word = body, *end = closer_of(body); word < end; word++)
        if (word->id == K_RETURN) return true;
    return false;
}

// Its lines keep their numbers, so that an error in them is where the user expects it.
static bool wrap_lambda(Site *site, const Word *parameters) {
    const Word *first_end = item_end(parameters + 1), *closer = closer_of(parameters), *body = closer;
    while (body->id != P_LBRACE && body->id != T_END) body++;
    if (body->id == T_END) return false;
    bool is_named = first_end[-1].id >= FIRST_IDENTIFIER && first_end[-2].id != P_SCOPE;
    if (parameters[1].id == K_CONST) VEC_PUSH(site->edits, (Edit){parameters[1].at, parameters[2].at, ""});
    const char *it = is_named ? first_end[-1].text : "it";
    Text head = {0};
    text_format(&head, " while (%s.next()) %s{", it, returns(body) ? "[&] " : "");
    for (int i = 0; item_at(parameters, i + 1); i++) {
        Parameter field = read_parameter(item_at(parameters, i + 1));
        if (field.name && is_only_indexed(field.name, body))
            text_format(&head, " auto %s = %s.field<%s>(%d);", field.name->text, it, field.type, i);
        else if (field.name)
            text_format(&head, " %s *%s = %s;", field.type, field.name->text, field_pointer(it, field.type, i));
    }
    if (!is_named) insert_after(site, first_end - 1, " it");
    if (first_end < closer) replace_words(site, first_end, closer - 1, "");
    insert_after(site, body, text_string(&head));
    insert_after(site, closer_of(body), returns(body) ? "(); }" : " }");
    return true;
}

static bool wrap_function(Site *site, const Word *first, const Word *last, const Word *parameters) {
    Text call = {0};
    text_add(&call, "(it");
    for (int i = 0; item_at(parameters, i + 1); i++)
        text_format(&call, ", %s", field_pointer("it", read_parameter(item_at(parameters, i + 1)).type, i));
    text_add(&call, "); }");
    bool is_variable = last[1].id == P_RPAREN && !map_get(&site->corpus->functions, last->id);
    const char *head = format_string("[%s](flecs::iter &it) { while (it.next()) ", is_variable ? "=" : "");
    if (first->id == P_AMP)
        replace_words(site, first, first, head);
    else
        insert_before(site, first, head);
    insert_after(site, last, text_string(&call));
    return true;
}

static const Word *parameters_of(const Corpus *corpus, const Word *name) {
    const Word *function = map_get(&corpus->functions, name->id), *variable = declaration_of(corpus, name);
    if (function) return function + 1;
    return variable && variable[1].id == P_ASSIGN && variable[2].id == P_LBRACKET ? closer_of(variable + 2) + 1 : NULL;
}

// `iter(callback)` called it for each table, with the fields as pointers. `run` calls it once.
bool iter_to_run(Site *site) {
    const Word *first = site->word + 2, *last = closer_of(site->word + 1) - 1;
    bool is_lambda = first->id == P_LBRACKET;
    const Word *parameters = is_lambda       ? closer_of(first) + 1
                             : is_name(last) ? parameters_of(site->corpus, last)
                                             : NULL;
    if (!parameters || parameters->id != P_LPAREN || !takes_iter(parameters)) return false;
    if (has_typed_fields(parameters) &&
        (is_lambda ? wrap_lambda(site, parameters) : wrap_function(site, first, last, parameters)))
        replace_words(site, site->word, site->word, "run");
    return true;
}

// ---- get

typedef enum { USE_UNKNOWN, USE_POINTER, USE_REFERENCE } Use;

// `first` and `last` are those of an expression.
static Use use_by_neighbours(const Word *first, const Word *last) {
    if (is(last + 1, "-> ?") || (is(last + 1, "== !=") && is(last + 2, "nullptr NULL"))) return USE_POINTER;
    if (last[1].id == P_DOT || (first[-1].id == P_AMP && !is_name(first - 2))) return USE_REFERENCE;
    if (last[1].id == P_LBRACKET && is(last + 2, "0") && last[4].id != P_LBRACKET) return USE_POINTER;
    bool is_dereferenced =
        first[-1].id == P_STAR && (first[-2].id == K_RETURN || !(is_name(first - 2) || is(first - 2, ") ]")));
    bool is_tested = is(first - 1, "! && ||") || is(last + 1, "&& ||") ||
                     (is(first - 2, "if while assert") && first[-1].id == P_LPAREN && last[1].id == P_RPAREN);
    return is_dereferenced || is_tested ? USE_POINTER : USE_UNKNOWN;
}

static Use use_of_variable(Site *site, const Word *name) {
    const Word *declared = declaration_of(site->corpus, name);
    if (!declared) return USE_UNKNOWN;
    const Word *type = declared - 1 - (declared[-1].id == K_CONST);
    if (type->id != K_AUTO) return type->id == P_STAR ? USE_POINTER : USE_REFERENCE;
    site->variable = name;
    if (is(opener_around(name) - 1, "if while") && opener_around(name)->id == P_LPAREN) return USE_POINTER;
    for (const Word *word = name + 1; word->id != T_END && word->depth >= name->depth; word++) {
        Use use = word->id == name->id && !is(word - 1, ". ->") ? use_by_neighbours(word, word) : USE_UNKNOWN;
        if (use) return use;
    }
    return USE_UNKNOWN;
}

static Use use_of_returned(const Word *word) {
    const Word *body = opener_around(word);
    while (body->id == P_LBRACE &&
           (is(body - 1, "else do") ||
            (body[-1].id == P_RPAREN && is(opener_around(body - 2) - 1, "if for while switch"))))
        body = opener_around(body);
    if (body[-1].id == P_STAR) return USE_POINTER;
    const Word *name = statement_start(body - 1);
    while (name < body && name[1].id != P_LPAREN) name++;
    while (name[-1].id == P_SCOPE) name -= 2;
    return name[-1].id == P_STAR ? USE_POINTER : USE_UNKNOWN;
}

static Use use_of_argument(const Site *site, const Word *first) {
    const Word *callee = opener_around(first) - 1, *declared = map_get(&site->corpus->functions, callee->id);
    const Word *parameter = declared ? item_at(declared + 1, place_in_list(first)) : NULL;
    return parameter && read_parameter(parameter).type ? USE_POINTER : USE_UNKNOWN;
}

static Use use_of_result(Site *site) {
    const Word *first = chain_start(site->word), *last = closer_of(call_opener(site->word));
    Use use = use_by_neighbours(first, last);
    if (use) return use;
    if (first[-1].id == P_ASSIGN && is_name(first - 2)) return use_of_variable(site, first - 2);
    if (first[-1].id == K_RETURN) return use_of_returned(first);
    return is(first - 1, "( ,") ? use_of_argument(site, first) : USE_UNKNOWN;
}

// Other libraries have a `get<int>()` too.
static bool gets_component(const Site *site) {
    const Word *type = site->word + 2;
    return call_opener(site->word) && (site->receiver || (type->id >= FIRST_IDENTIFIER && !is(type, "std")));
}

// An enum was the target of a pair, where `try_get` would not find it.
bool gives_enum_pointer(Site *site) {
    const Word *closer = angle_closer(site->word + 1);
    return closer && closer[2].id == P_RPAREN && !template_argument(site->word + 1, 1) &&
           map_get(&site->corpus->enums, closer[-1].id) && gives_pointer(site);
}

bool gives_pointer(Site *site) { return gets_component(site) && use_of_result(site) == USE_POINTER; }
bool may_give_pointer(Site *site) { return gets_component(site) && use_of_result(site) == USE_UNKNOWN; }
bool gives_reference(Site *site) { return gets_component(site) && use_of_result(site) == USE_REFERENCE; }

// It added the component if the entity lacked it, as `ensure` does now.
bool get_mut_to_ensure(Site *site) {
    if (!gets_component(site) || use_of_result(site) == USE_REFERENCE) return false;
    const Word *last = closer_of(call_opener(site->word));
    replace_words(site, site->word, site->word, format_string("ensure%s", site->word->text + strlen("get_mut")));
    if (last[1].id == P_ARROW) return replace_words(site, last + 1, last + 1, "."), true;
    bool stands_alone = is(last + 1, "; , )");
    insert_before(site, chain_start(site->word), stands_alone ? "&" : "(&");
    if (!stands_alone) insert_after(site, last, ")");
    return true;
}

// ---- ecs_iter_t

bool group_id_to_call(Site *site) {
    const Word *word = site->word;
    if (word[1].id == P_LPAREN) return false;
    insert_before(site, chain_start(word), word[-1].id == P_DOT ? "ecs_iter_get_group(&" : "ecs_iter_get_group(");
    replace_words(site, word - 1, word, ")");
    return true;
}
