// Defining and expanding macros.
#include "base/heap.h"
#include "base/text.h"
#include "lang/lex/preprocess.h"

#include <string.h>

typedef struct Argument {
    RawTokens written, expanded;
    bool is_expanded;
} Argument;

typedef struct Call {
    const Macro *macro;
    RawToken name;
    VEC(Argument) arguments;
    RawTokens result;
} Call;

static MacroEntry *entry_of(Preprocessor *pp, Name name) {
    if (name >= (Name)pp->macros.count) VEC_RESIZE(pp->macros, (int)name_count());
    return &pp->macros.items[name];
}

// parameters = "(" [name {"," name}] ["..."] ")". Returns the number of tokens.
static int read_parameters(Macro *macro, const RawToken *tokens, int count, RawTokens *names) {
    if (count > 1 && tokens[1].id == P_RPAREN) return 2;
    for (int i = 1; i + 1 < count; i += 2) {
        RawToken name = tokens[i];
        if (is_word(&name) && tokens[i + 1].id == P_ELLIPSIS && i + 2 < count)
            i++;
        else if (name.id == P_ELLIPSIS)
            name.id = name_of("__VA_ARGS__");
        if (!is_word(&name)) break;
        macro->is_variadic = tokens[i].id == P_ELLIPSIS;
        VEC_PUSH(*names, name);
        if (tokens[i + 1].id == P_RPAREN) return i + 2;
        if (tokens[i + 1].id != P_COMMA || macro->is_variadic) break;
    }
    stop_with_error(CODE_PREPROCESSOR, "Write them as in #define ADD(a, b).", "this macro's parameters are malformed");
}

void define_macro(Preprocessor *pp, Name name, const RawToken *tokens, int count) {
    Macro *macro = NEW(Macro);
    RawTokens parameters = {0};
    macro->is_function = count && tokens->id == P_LPAREN && !tokens->after_space;
    if (macro->is_function) {
        int length = read_parameters(macro, tokens, count, &parameters);
        tokens += length;
        count -= length;
    }
    if (count && (tokens[0].id == P_HASH_HASH || tokens[count - 1].id == P_HASH_HASH))
        stop_with_error(CODE_PREPROCESSOR, NULL, "## cannot be at either end of a macro");
    macro->body = (RawTokens){(RawToken *)tokens, count, count};
    macro->parameter_count = parameters.count;
    macro->parameter_at = NEW_ARRAY(int, count + 1);
    for (int i = 0; i < parameters.count; i++) entry_of(pp, parameters.items[i].id)->parameter = i + 1;
    for (int i = count - 1; i >= 0; i--) {
        macro->parameter_at[i] = entry_of(pp, tokens[i].id)->parameter;
        if (macro->is_function && tokens[i].id == P_HASH && !macro->parameter_at[i + 1])
            stop_with_error(CODE_PREPROCESSOR, NULL, "# must be followed by one of the macro's parameters");
    }
    for (int i = 0; i < parameters.count; i++) entry_of(pp, parameters.items[i].id)->parameter = 0;
    VEC_FREE(parameters);
    set_macro(pp, name, macro);
}

void set_macro(Preprocessor *pp, Name name, Macro *macro) {
    *entry_of(pp, name) = (MacroEntry){.macro = macro, .is_settled = true};
}

RawTokens lex_text(const char *text) {
    Lexer lexer = {.at = text, .end = text + strcspn(text, "\n")};
    RawTokens tokens = {0};
    for (RawToken token = lex(&lexer); !is_end(&token); token = lex(&lexer)) VEC_PUSH(tokens, token);
    return tokens;
}

static void define_from_text(Preprocessor *pp, Name name, const char *text) {
    RawTokens tokens = lex_text(text);
    define_macro(pp, name, tokens.items, tokens.count);
}

void define_given_macros(Preprocessor *pp, const char *unit) {
    for (int i = 0; i < pp->options->define_count; i++) {
        const LangDefine *define = &pp->options->defines[i];
        if (define->unit && strcmp(define->unit, unit) != 0) continue;
        size_t length = strcspn(define->name, "(");
        const char *text = format_string("%s %s", define->name + length, define->value);
        define_from_text(pp, name_intern(define->name, length), text);
    }
}

Macro *find_macro(Preprocessor *pp, Name name) {
    if (!entry_of(pp, name)->is_settled && name >= FIRST_IDENTIFIER) {
        entry_of(pp, name)->is_settled = true;
        const char *spelling = name_text(name), *text = pp->built_ins->macro(spelling, pp->is_c);
        if (!strcmp(spelling, "assert") && find_macro(pp, name_of("NDEBUG"))) text = "(...) void(0)";
        if (text) define_from_text(pp, name, text);
    }
    return entry_of(pp, name)->macro;
}

// Every token that expansion copies is charged, and long ones by their length, so that neither the number of tokens nor
// the size of one can grow without bound.
static void charge(Preprocessor *pp, int tokens) {
    pp->produced += tokens;
    if (pp->produced > LIMIT_TOKENS)
        stop_at_limit(CODE_SIZE_LIMIT, "Look for macros that each expand to several copies of another.",
                      "the program passed the macro expansion limit of %d tokens", LIMIT_TOKENS);
}

static void emit(Preprocessor *pp, RawTokens *tokens, RawToken token) {
    charge(pp, 1 + (int)(token.length / 16));
    VEC_PUSH(*tokens, token);
}

static void push_frame(Preprocessor *pp, RawTokens tokens, Macro *macro) {
    if (pp->frames.count >= LIMIT_MACRO_DEPTH)
        stop_at_limit(CODE_DEPTH_LIMIT, NULL, "macros are nested deeper than the macro expansion limit of %d levels",
                      LIMIT_MACRO_DEPTH);
    VEC_PUSH(pp->frames, (Frame){.tokens = tokens, .macro = macro});
    if (macro) macro->is_expanding = true;
}

// The frame that holds the next token, or NULL if the file does.
static Frame *current_frame(Preprocessor *pp) {
    for (; pp->frames.count; pp->frames.count--) {
        Frame *frame = &VEC_LAST(pp->frames);
        if (frame->next < frame->tokens.count || !frame->macro) return frame;
        frame->macro->is_expanding = false;
        VEC_FREE(frame->tokens);
    }
    return NULL;
}

static RawToken read_unexpanded(Preprocessor *pp) {
    Frame *frame = current_frame(pp);
    if (!frame) return read_file_token(pp);
    if (frame->next == frame->tokens.count) return (RawToken){0};
    RawToken token = frame->tokens.items[frame->next++];
    const Macro *macro = entry_of(pp, token.id)->macro;
    token.is_frozen |= macro && macro->is_expanding;
    return token;
}

static bool call_follows(Preprocessor *pp) {
    const Frame *frame = current_frame(pp);
    if (!frame) return pp->next->id == P_LPAREN;
    return frame->next < frame->tokens.count && frame->tokens.items[frame->next].id == P_LPAREN;
}

static void read_arguments(Preprocessor *pp, Call *call) {
    const Macro *macro = call->macro;
    const char *name = name_text(call->name.id);
    read_unexpanded(pp);
    VEC_ADD(call->arguments);
    for (int depth = 0;;) {
        RawToken token = read_unexpanded(pp);
        point_at(&call->name);
        if (is_end(&token))
            stop_with_error(CODE_PREPROCESSOR, NULL, "the arguments of the macro `%s` have no closing `)`", name);
        depth += (token.id == P_LPAREN) - (token.id == P_RPAREN);
        if (depth < 0) break;
        bool takes_rest = macro->is_variadic && call->arguments.count == macro->parameter_count;
        if (token.id == P_COMMA && !depth && !takes_rest)
            VEC_ADD(call->arguments);
        else
            emit(pp, &VEC_LAST(call->arguments).written, token);
    }
    if (!macro->parameter_count && call->arguments.count == 1 && !call->arguments.items[0].written.count) return;
    if (macro->is_variadic && call->arguments.count == macro->parameter_count - 1) VEC_ADD(call->arguments);
    int wanted = macro->parameter_count - macro->is_variadic, given = call->arguments.count;
    if (given != macro->parameter_count)
        stop_with_error(CODE_PREPROCESSOR,
                        given > wanted ? "A comma inside { } or < > splits a macro's argument: put ( ) around it."
                                       : NULL,
                        "the macro `%s` takes %d argument%s, not %d", name, wanted, wanted == 1 ? "" : "s", given);
}

// The one token that `text` spells, standing where `place` does.
static RawToken token_from(const char *text, const RawToken *place) {
    Lexer lexer = {.at = text, .end = text + strlen(text), .position = place->at};
    RawToken token = lex(&lexer);
    if (token.text != text || lexer.at != lexer.end)
        stop_with_error(CODE_PREPROCESSOR, NULL, "this macro makes `%.60s`, which is not one token", text);
    token.after_space = place->after_space;
    return token;
}

static RawToken stringize(Preprocessor *pp, const RawTokens *tokens, const RawToken *place) {
    Text text = {0};
    text_add_char(&text, '"');
    for (int i = 0; i < tokens->count; i++) {
        const RawToken *token = &tokens->items[i];
        if (i && token->after_space) text_add_char(&text, ' ');
        for (uint32_t at = 0; at < token->length; at++) {
            char c = token->text[at];
            if (c == '"' || c == '\n' || (c == '\\' && token->id)) text_add_char(&text, '\\');
            text_add_char(&text, (char)(c == '\n' ? 'n' : c));
        }
    }
    text_add_char(&text, '"');
    charge(pp, text.count / 8);
    return token_from(text_string(&text), place);
}

static void emit_pasted(Preprocessor *pp, Call *call, RawToken token, bool pastes) {
    if (pastes) {
        RawToken left = VEC_POP(call->result);
        token =
            token_from(format_string("%.*s%.*s", (int)left.length, left.text, (int)token.length, token.text), &left);
    }
    emit(pp, &call->result, token);
}

static const RawTokens *argument_tokens(Preprocessor *pp, Argument *argument, bool as_written) {
    if (as_written) return &argument->written;
    if (!argument->is_expanded) argument->expanded = expand_all(pp, argument->written);
    argument->is_expanded = true;
    return &argument->expanded;
}

static int closing_parenthesis(const RawTokens *body, int at) {
    for (int depth = 0; at < body->count; at++) {
        depth += (body->items[at].id == P_LPAREN) - (body->items[at].id == P_RPAREN);
        if (!depth) break;
    }
    return at;
}

static bool has_variadic_arguments(const Call *call) {
    return call->macro->is_variadic && VEC_LAST(call->arguments).written.count;
}

// Emits the argument for the parameter at `index` in the macro's body.
static void emit_argument(Preprocessor *pp, Call *call, int index, bool after_space, bool pastes) {
    const Macro *macro = call->macro;
    const RawToken *body = macro->body.items;
    int parameter = macro->parameter_at[index];
    bool after_paste = index && body[index - 1].id == P_HASH_HASH;
    bool before_paste = index + 1 < macro->body.count && body[index + 1].id == P_HASH_HASH;
    bool after_comma = after_paste && body[index - 2].id == P_COMMA;
    // `, ## __VA_ARGS__` pastes nothing, and drops the comma when there are no such arguments.
    if (pastes && after_comma && macro->is_variadic && parameter == macro->parameter_count) {
        call->result.count -= !has_variadic_arguments(call);
        pastes = false;
    }
    const RawTokens *tokens = argument_tokens(pp, &call->arguments.items[parameter - 1], after_paste || before_paste);
    for (int at = 0; at < tokens->count; at++) {
        RawToken copy = tokens->items[at];
        if (!at && !after_comma) copy.after_space = after_space;
        emit_pasted(pp, call, copy, pastes && !at);
    }
}

// body = (token | parameter | "#" parameter | "##" | "__VA_OPT__" "(" body ")")*
static void substitute(Preprocessor *pp, Call *call) {
    const Macro *macro = call->macro;
    const RawToken *body = macro->body.items;
    int operand_start = 0; // in the result, of the left side of a `##`, which may have come to nothing
    int optional_start = macro->body.count, optional_end = -1;
    charge(pp, macro->body.count / 4);
    for (int i = 0; i < macro->body.count; i++) {
        if (body[i].id == P_HASH_HASH || i == optional_end) continue;
        if (macro->is_variadic && i > optional_end && is_spelled(&body[i], "__VA_OPT__")) {
            optional_start = i;
            optional_end = closing_parenthesis(&macro->body, i + 1);
            i = argument_tokens(pp, &VEC_LAST(call->arguments), false)->count ? i + 1 : optional_end;
            continue;
        }
        if (!i || body[i - 1].id != P_HASH_HASH) operand_start = call->result.count;
        bool pastes = call->result.count > operand_start;
        RawToken token = body[i];
        token.at = call->name.at;
        if (i == optional_start + 2) token.after_space = body[optional_start].after_space;
        if (!call->result.count) token.after_space = call->name.after_space;
        if (macro->parameter_at[i]) {
            emit_argument(pp, call, i, token.after_space, pastes);
            continue;
        }
        if (token.id == P_HASH && macro->is_function)
            token = stringize(pp, &call->arguments.items[macro->parameter_at[++i] - 1].written, &token);
        emit_pasted(pp, call, token, pastes);
    }
}

static void expand(Preprocessor *pp, Macro *macro, const RawToken *name) {
    Call call = {.macro = macro, .name = *name};
    point_at(name);
    if (macro->is_function) read_arguments(pp, &call);
    substitute(pp, &call);
    for (int i = 0; i < call.arguments.count; i++) {
        VEC_FREE(call.arguments.items[i].written);
        VEC_FREE(call.arguments.items[i].expanded);
    }
    VEC_FREE(call.arguments);
    push_frame(pp, call.result, macro);
}

static const char *quoted_path(Preprocessor *pp, const RawToken *token) {
    const char *renamed = pp->renumberings[token->at.file].name;
    if (renamed) return renamed;
    if (token->at.file) return format_string("\"%s\"", sources.files[token->at.file].name);
    return pp->is_c ? "\"main.c\"" : "\"main.cpp\"";
}

// The text of a macro whose value depends on where it is used, or NULL.
static const char *changing_text(Preprocessor *pp, const RawToken *token) {
    const Renumbering *renumbering = &pp->renumberings[token->at.file];
    if (is_spelled(token, "__LINE__")) return format_string("%u", (unsigned)(token->at.line + renumbering->shift));
    if (is_spelled(token, "__COUNTER__")) return format_string("%d", pp->counter++);
    if (is_spelled(token, "__FILE__")) return quoted_path(pp, token);
    if (!is_spelled(token, "__FILE_NAME__")) return NULL;
    const char *path = quoted_path(pp, token), *slash = strrchr(path, '/');
    return slash ? format_string("\"%s", slash + 1) : path;
}

RawToken read_expanded(Preprocessor *pp) {
    for (;;) {
        RawToken token = read_unexpanded(pp);
        if (!is_word(&token) || token.is_frozen) return token;
        const char *text = token.text[0] == '_' ? changing_text(pp, &token) : NULL;
        if (text) return token_from(text, &token);
        Macro *macro = find_macro(pp, token.id);
        if (!macro || (macro->is_function && !call_follows(pp))) return token;
        expand(pp, macro, &token);
    }
}

RawTokens expand_all(Preprocessor *pp, RawTokens tokens) {
    RawTokens expanded = {0};
    push_frame(pp, tokens, NULL);
    for (RawToken token = read_expanded(pp); !is_end(&token); token = read_expanded(pp)) emit(pp, &expanded, token);
    pp->frames.count--;
    return expanded;
}

RawTokens expand_condition(Preprocessor *pp, RawTokens tokens) {
    RawTokens expanded = {0};
    push_frame(pp, tokens, NULL);
    for (RawToken token = read_expanded(pp); !is_end(&token); token = read_expanded(pp)) {
        emit(pp, &expanded, token);
        if (!is_spelled(&token, "defined")) continue;
        emit(pp, &expanded, read_unexpanded(pp));
        if (VEC_LAST(expanded).id == P_LPAREN) emit(pp, &expanded, read_unexpanded(pp));
    }
    pp->frames.count--;
    return expanded;
}
