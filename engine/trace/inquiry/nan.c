// The first NaN that each component is given.
#include "trace/inquiry/internal.h"

// Every write of a value has it searched, so a huge one is searched only this far.
enum { MAX_NUMBERS = 2048 };

// What `nan_searches` holds for a component.
static char goes_on, is_over;

static bool is_no_nan(LangPart number, void *context) {
    LangValue value;
    int *left = context;
    if (lang_is_real(number.type) && lang_number(number, &value) && value.f != value.f) return false;
    return --*left > 0;
}

static bool find_nan(LangPart whole, Text *path) {
    int left = MAX_NUMBERS;
    return !lang_each_number(whole, path, is_no_nan, &left) && left > 0;
}

void nan_on_report(const ecs_report *report) {
    if (!stores_value(report)) return;
    uint64_t key = key_in(report->world, report->value->type->component);
    void *state = map_get(&inquiry.nan_searches, key);
    if (state == &is_over) return;
    LangPart whole = recorder.settings.part_of(report->value);
    bool may_have_nan = state || (whole.bytes && lang_may_hold_real(whole.type));
    bool has_nan = may_have_nan && find_nan(whole, NULL);
    if (!state || has_nan) map_put(&inquiry.nan_searches, key, may_have_nan && !has_nan ? &goes_on : &is_over);
    // A component that starts as NaN has that for "no value yet".
    if (!has_nan || report->kind == ECS_REPORT_CONSTRUCT) return;

    Text path = {0};
    find_nan(whole, &path);
    Origin origin = origin_of(report);
    introduce(report->world, report->entity);
    Json *json = finding_begin("nan", report->world);
    json_entity(json, "entity", report->entity);
    json_id(json, "id", report->world, report->id);
    json_string(json, "path", text_string(&path));
    json_origin(json, "origin", report->world, &origin);
    finding_end();
    text_free(&path);
}
