// Reads the options by name. web/engine/options.ts has checked their values, and lists them all.
#include "request.h"

#include "base/data.h"
#include "base/heap.h"
#include "base/path.h"
#include "base/source.h"

#include <string.h>

// NULL if the object lacks that field, or is itself NULL.
static const Option *field(const Option *object, const char *name) {
    for (size_t i = 0; object && i < object->size; i++)
        if (!strcmp(object->items[i].name, name)) return &object->items[i];
    return NULL;
}

static int64_t number_or(const Option *object, const char *name, int otherwise) {
    const Option *found = field(object, name);
    return found ? (int64_t)found->number : otherwise;
}

static int number(const Option *object, const char *name) { return (int)number_or(object, name, 0); }

static const char *text_or(const Option *object, const char *name, const char *otherwise) {
    const Option *found = field(object, name);
    return found ? found->text : otherwise;
}

// How many items a list has, up to the number that there is room for.
static int count_up_to(const Option *list, size_t room) {
    return !list ? 0 : (int)(list->size < room ? list->size : room);
}

static void read_defines(LangOptions *lang, const Option *defines, const char *unit) {
    int count = count_up_to(defines, (size_t)(LIMIT_DEFINES - lang->define_count));
    for (int i = 0; i < count; i++)
        lang->defines[lang->define_count++] = (LangDefine){defines->items[i].name, defines->items[i].text, unit};
}

static void read_data(const Option *options) {
    const Option *files = field(options, "data");
    given.file_count = count_up_to(files, LIMIT_DATA_FILES + 1);
    for (int i = 0; i < given.file_count; i++)
        given.files[i] = (DataFile){files->items[i].name, files->items[i].text, files->items[i].size};
    const Option *input = field(options, "input");
    given.input = input ? input->text : NULL;
    given.input_size = input ? input->size : 0;
}

static void read_program(LangOptions *lang, const Option *options) {
    const Option *language = field(options, "language");
    if (language) lang->language = strcmp(language->text, "c") ? LANG_CPP : LANG_C;

    const char *compile = text_or(options, "compile", "hot");
    if (strcmp(compile, "hot") != 0) lang->compiling = strcmp(compile, "all") ? LANG_COMPILE_NOTHING : LANG_COMPILE_ALL;

    main_path = text_or(options, "main", "");
    const Option *folders = field(options, "includeFolders");
    lang->folder_count = count_up_to(folders, LIMIT_FILES);
    for (int i = 0; i < lang->folder_count; i++) lang->folders[i] = folders->items[i].text;

    read_defines(lang, field(options, "defines"), NULL);
    const Option *units = field(options, "fileDefines");
    for (size_t i = 0; units && i < units->size; i++) read_defines(lang, &units->items[i], units->items[i].name);

    const Option *stubs = field(options, "stubs");
    lang->stub_count = count_up_to(stubs, LIMIT_STUBS);
    for (int i = 0; i < lang->stub_count; i++) lang->stubs[i] = stubs->items[i].text;

    // The main file comes first.
    const Option *files = field(options, "files");
    sources.count = 1 + count_up_to(files, LIMIT_FILES);
    for (int i = 1; i < sources.count; i++) {
        const Option *file = &files->items[i - 1];
        sources.files[i] = (SourceFile){file->name, file->text, file->size};
    }
}

static FrameLimit read_frame_limit(const Option *options) {
    const Option *endless = field(options, "stopEndlessAfter"), *any = field(options, "stopAfterFrames");
    const Option *limit = any ? any : endless;
    return (FrameLimit){
        .applies = limit,
        .count = limit ? (int)limit->number : 0,
        .looks_ahead = endless && !any,
        .lasts_input = endless && !any,
    };
}

static void read_window(TraceSelection *selection, const Option *options) {
    const Option *frames = field(options, "frames"), *window = field(options, "window");
    const Option *range = frames ? frames : window;
    selection->has_frames = frames;
    selection->has_steps = window;
    selection->first = number(range, "first");
    selection->last = number(range, "last");
    selection->command = number(window, "command");

    const Option *inside = field(window, "inside");
    selection->inside_count = count_up_to(inside, LIMIT_NESTING);
    for (int i = 0; i < selection->inside_count; i++) selection->inside[i] = (int)inside->items[i].number;
}

static void read_filter(TraceSelection *selection, const Option *only) {
    selection->sifts = only;
    selection->entity = (ecs_id)number_or(only, "entity", 0);
    selection->world = number(only, "world");
    selection->line = number(only, "line");
    selection->file = text_or(only, "file", "");
    selection->from = number(only, "from");
    selection->takes_calls = field(only, "inCalls");

    const Option *kinds = field(only, "kinds");
    if (!kinds) return;
    selection->unwanted_kinds = UINT64_MAX;
    for (size_t i = 0; i < kinds->size; i++) selection->unwanted_kinds &= ~trace_kind_bits(kinds->items[i].text);
}

static Topic read_topic(const Option *inquiry) {
    static const char *const topics[] = {"matches", "entities", "value", "origin", "search", "reads"};
    for (int i = 0; i < COUNT_OF(topics); i++)
        if (!strcmp(text_or(inquiry, "topic", ""), topics[i])) return (Topic)i;
    return TOPIC_MATCHES;
}

static void read_condition(Asked *asked, const Option *where) {
    asked->where_count = count_up_to(where, MAX_CONDITION_NODES);
    for (int i = 0; i < asked->where_count; i++) {
        const Option *node = &where->items[i], *value = field(node, "number");
        asked->where[i] =
            (ConditionNode){text_or(node, "op", ""), text_or(node, "name", ""), value ? value->number : 0};
    }
}

static Asked read_inquiry(const Option *inquiry) {
    return (Asked){
        .topic = read_topic(inquiry),
        .component = (ecs_id)number_or(inquiry, "component", 0),
        .target = (ecs_id)number_or(inquiry, "target", 0),
        .query = text_or(inquiry, "query", ""),
        .follow_from = number(inquiry, "followFrom"),
        .turn = number(inquiry, "turn"),
        .offset = number(inquiry, "offset"),
        .entity = (ecs_id)number_or(inquiry, "entity", 0),
        .world = number(inquiry, "world"),
        .frame = number(inquiry, "frame"),
        .step = (int)number_or(inquiry, "step", -1) + 1,
        .line = number(inquiry, "line"),
        .file = text_or(inquiry, "file", ""),
        .pitfalls = field(inquiry, "pitfalls"),
        .tables = field(inquiry, "tables"),
        .brief = field(inquiry, "brief"),
    };
}

static void read_recording(TraceSettings *trace, const Option *options) {
    trace->snapshot = field(options, "snapshot");
    trace->outline = (int)number_or(field(options, "window"), "size", number(options, "outline"));
    trace->gives_outline = field(options, "outline");
    trace->is_preview = field(options, "preview");
    trace->stop_at_step = (int)number_or(options, "stopAtStep", INT32_MAX);
    read_window(&trace->selection, options);
    read_filter(&trace->selection, field(options, "only"));

    const Option *pictures = field(options, "pictures");
    trace->selection.has_pictures = pictures;
    trace->selection.first_picture = pictures && pictures->items ? number(pictures, "first") : 0;
    trace->selection.last_picture = pictures && pictures->items ? number(pictures, "last") : 0;

    // An outline has chosen how many steps a window has, so the default does not cut one short.
    bool is_window = trace->outline || trace->selection.has_steps;
    int64_t max_steps = number_or(options, "maxSteps", is_window ? LIMIT_STEPS : LIMIT_STEPS_DEFAULT);
    trace->max_steps = max_steps < LIMIT_STEPS ? (int)max_steps : LIMIT_STEPS;
}

void request_read(Request *request, const Option *options) {
    memset(request, 0, sizeof *request);
    read_program(&request->lang, options);
    read_data(options);
    is_on_command_line = field(options, "commandLine");
    limit_factor = (int)number_or(options, "raiseLimits", 1);
    nesting_limit = (int)number_or(options, "nestingLimit", LIMIT_NESTING);
    request->frames = read_frame_limit(options);

    TraceSettings *trace = &request->trace;
    trace->build = text_or(options, "build", "post-fix");
    trace->reverse_observers = !strcmp(text_or(options, "observerOrder", ""), "reverse");
    read_recording(trace, options);

    const Option *inquiry = field(options, "inquiry");
    request->asked = read_inquiry(inquiry);
    read_condition(&request->asked, field(inquiry, "where"));
    if (inquiry) trace->inquiry = &request->asked;
    // Only the evaluator can follow how a value is computed, and following may begin in the middle of any call.
    if (request->asked.topic == TOPIC_ORIGIN) request->lang.compiling = LANG_COMPILE_NOTHING;
}
