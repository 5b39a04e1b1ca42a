// Writes each frame's draw calls as bytes, and hands them to the host. web/engine/picture-format.ts has the format.
// They are written whether or not they are wanted, so that all runs of a program can share their checkpoints.
#include "base/source.h"
#include "trace/recorder.h"

#include <string.h>

enum { RECORD_SITE, RECORD_CALL, RECORD_UPLOAD };
enum { PAYLOAD_TEXT = 1, PAYLOAD_BYTES };
enum { HEADER_WORDS = 5, RECORD_WORDS = 7, KEPT_BUFFER_BYTES = 1 << 20 };

#ifdef __EMSCRIPTEN__
// A game that is played is paced by `seconds`, which is the time on its clock.
__attribute__((import_module("host"), import_name("drawn"))) void host_drawn(int frame, const char *picture,
                                                                             size_t size, double seconds, int cursor);
#else
static void host_drawn(int frame, const char *picture, size_t size, double seconds, int cursor) {
    (void)frame, (void)picture, (void)size, (void)seconds, (void)cursor;
}
#endif

static uint32_t high_word(const ecs_world *world, ecs_id entity) {
    return (uint32_t)(short_entity(entity) >> 32) | (world ? (uint32_t)ecs_world_serial(world) << 16 : 0);
}

static void begin_picture(Json *out) {
    if (!out->size) json_bytes(out, (const char *)(uint32_t[HEADER_WORDS]){0}, sizeof(uint32_t[HEADER_WORDS]));
}

// `words` lacks only its first. The rest of the record is `size` bytes, and end_record follows them.
static void begin_record(Json *out, uint32_t kind, uint32_t *words, size_t size) {
    begin_picture(out);
    words[0] = (uint32_t)(RECORD_WORDS + (size + 3) / 4) << 2 | kind;
    json_bytes(out, (const char *)words, RECORD_WORDS * sizeof *words);
}

static void end_record(Json *out) { json_bytes(out, "\0\0", -out->size % 4); }

static void write_site(Json *out, const char *name, const Drawer *drawer) {
    Text *texts = &recorder.value;
    texts->count = 0;
    const char *file = here.file ? sources.files[here.file].name : "";
    text_add(texts, name);
    text_add(texts, file);
    int named = texts->count;
    if (drawer->system) label_entity(texts, drawer->system_world, drawer->system, false);
    uint32_t words[RECORD_WORDS] = {0,
                                    (uint32_t)here.line,
                                    (uint32_t)drawer->system,
                                    high_word(drawer->system_world, drawer->system),
                                    (uint32_t)strlen(name),
                                    (uint32_t)strlen(file),
                                    (uint32_t)(texts->count - named)};
    begin_record(out, RECORD_SITE, words, (size_t)texts->count);
    json_bytes(out, texts->items, (size_t)texts->count);
    end_record(out);
}

// The latest few sites are enough to look through, since a loop has few draw calls.
static uint32_t site_index(Picture *picture, const char *name, const Drawer *drawer) {
    PictureSite site = {name, here.line, here.file, drawer->system_world, drawer->system, picture->site_count};
    for (uint32_t i = 0; i < picture->site_count && i < KEPT_SITES; i++) {
        const PictureSite *known = &picture->sites[i];
        if (known->name == name && known->line == site.line && known->file == site.file &&
            known->system == site.system && known->world == site.world)
            return known->index;
    }
    write_site(&picture->bytes, name, drawer);
    picture->sites[picture->site_count++ % KEPT_SITES] = site;
    return site.index;
}

void picture_add(const DrawCall *drawn, const Drawer *drawer) {
    Json *out = &recorder.picture.bytes;
    size_t numbers_size = (size_t)drawn->count * sizeof(float);
    uint32_t payload_kind = !drawn->payload ? 0 : drawn->is_text ? PAYLOAD_TEXT : PAYLOAD_BYTES;
    uint32_t words[RECORD_WORDS] = {0,
                                    site_index(&recorder.picture, drawn->name, drawer),
                                    (uint32_t)recorder.step_count - 1,
                                    (uint32_t)drawer->entity,
                                    high_word(drawer->world, drawer->entity),
                                    (uint32_t)drawn->count,
                                    drawn->payload_size << 2 | payload_kind};
    begin_record(out, drawn->kind == DRAW_UPLOAD ? RECORD_UPLOAD : RECORD_CALL, words,
                 numbers_size + drawn->payload_size);
    json_bytes(out, (const char *)drawn->numbers, numbers_size);
    json_bytes(out, drawn->payload, drawn->payload_size);
    end_record(out);
}

void picture_hand_over(bool is_finished) {
    int frame = screen.drawn + !is_finished;
    const TraceSelection *selection = &recorder.settings.selection;
    Json *out = &recorder.picture.bytes;
    begin_picture(out);
    uint32_t header[HEADER_WORDS] = {(uint32_t)frame, (uint32_t)screen.width, (uint32_t)screen.height, is_finished,
                                     (uint32_t)screen.rate};
    memcpy(out->bytes, header, sizeof header);
    bool is_wanted = selection->has_pictures && frame >= selection->first_picture;
    double seconds = (double)simulated_nanoseconds / 1e9;
    if (is_wanted) host_drawn(frame, out->bytes, out->size, seconds, (int)screen.cursor);
    out->size = recorder.picture.site_count = 0;
    // A checkpoint would copy it.
    if (out->capacity > KEPT_BUFFER_BYTES) json_free(out);

    if (is_finished && frame == selection->last_picture) {
        screen.in_frame = false;
        stop_finished();
    }
}
