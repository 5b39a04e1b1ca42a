// The doc addon: text about an entity, for people and tools.
#pragma once

/// One text about an entity. It is kept in a pair with `EcsName` or one of the tags below.
using EcsDocDescription = flecs::doc::Description;
[[value(ECS_DOC_DESCRIPTION)]] const ecs_entity_t FLECS_IDEcsDocDescriptionID_;
[[value(ECS_DOC_BRIEF)]] const ecs_entity_t EcsDocBrief;
[[value(ECS_DOC_DETAIL)]] const ecs_entity_t EcsDocDetail;
[[value(ECS_DOC_LINK)]] const ecs_entity_t EcsDocLink;
[[value(ECS_DOC_COLOR)]] const ecs_entity_t EcsDocColor;
[[value(ECS_DOC_UUID)]] const ecs_entity_t EcsDocUuid;

[[native(keep_text)]] char *__keep_text(const char *);
void __set_doc(ecs_world_t *world, ecs_entity_t e, ecs_entity_t kind, const char *text) {
    if (text)
        flecs::entity(world, e).set<EcsDocDescription>(kind, {__keep_text(text)});
    else
        flecs::entity(world, e).remove<EcsDocDescription>(kind);
}
const char *__get_doc(const ecs_world_t *world, ecs_entity_t e, ecs_entity_t kind) {
    auto text = flecs::entity(world, e).try_get<EcsDocDescription>(kind);
    return text ? text->value : kind == EcsName ? ecs_get_name(world, e) : nullptr;
}

/// Sets a text about an entity, or with null removes it. This name need not be unique.
void ecs_doc_set_name(ecs_world_t *world, ecs_entity_t e, const char *text) { __set_doc(world, e, EcsName, text); }
void ecs_doc_set_brief(ecs_world_t *world, ecs_entity_t e, const char *text) { __set_doc(world, e, EcsDocBrief, text); }
void ecs_doc_set_detail(ecs_world_t *world, ecs_entity_t e, const char *text) {
    __set_doc(world, e, EcsDocDetail, text);
}
void ecs_doc_set_link(ecs_world_t *world, ecs_entity_t e, const char *text) { __set_doc(world, e, EcsDocLink, text); }
void ecs_doc_set_color(ecs_world_t *world, ecs_entity_t e, const char *text) { __set_doc(world, e, EcsDocColor, text); }
void ecs_doc_set_uuid(ecs_world_t *world, ecs_entity_t e, const char *text) { __set_doc(world, e, EcsDocUuid, text); }

/// That text, or null. The name falls back on the entity's own.
const char *ecs_doc_get_name(const ecs_world_t *world, ecs_entity_t e) { return __get_doc(world, e, EcsName); }
const char *ecs_doc_get_brief(const ecs_world_t *world, ecs_entity_t e) { return __get_doc(world, e, EcsDocBrief); }
const char *ecs_doc_get_detail(const ecs_world_t *world, ecs_entity_t e) { return __get_doc(world, e, EcsDocDetail); }
const char *ecs_doc_get_link(const ecs_world_t *world, ecs_entity_t e) { return __get_doc(world, e, EcsDocLink); }
const char *ecs_doc_get_color(const ecs_world_t *world, ecs_entity_t e) { return __get_doc(world, e, EcsDocColor); }
const char *ecs_doc_get_uuid(const ecs_world_t *world, ecs_entity_t e) { return __get_doc(world, e, EcsDocUuid); }

namespace flecs::doc {

/// One text about an entity. It is kept in a pair with `flecs::Name` or one of the tags below.
struct Description {
    char *value;
};
[[value(ECS_DOC_BRIEF)]] const entity_t Brief;
[[value(ECS_DOC_DETAIL)]] const entity_t Detail;
[[value(ECS_DOC_LINK)]] const entity_t Link;
[[value(ECS_DOC_COLOR)]] const entity_t Color;
[[value(ECS_DOC_UUID)]] const entity_t Uuid;

/// As the entity's methods `set_doc_name`, `doc_name` and so on.
void set_name(const entity &e, const char *text) { e.set_doc_name(text); }
void set_brief(const entity &e, const char *text) { e.set_doc_brief(text); }
void set_detail(const entity &e, const char *text) { e.set_doc_detail(text); }
void set_link(const entity &e, const char *text) { e.set_doc_link(text); }
void set_color(const entity &e, const char *text) { e.set_doc_color(text); }
void set_uuid(const entity &e, const char *text) { e.set_doc_uuid(text); }
const char *get_name(const entity_view &e) { return e.doc_name(); }
const char *get_brief(const entity_view &e) { return e.doc_brief(); }
const char *get_detail(const entity_view &e) { return e.doc_detail(); }
const char *get_link(const entity_view &e) { return e.doc_link(); }
const char *get_color(const entity_view &e) { return e.doc_color(); }
const char *get_uuid(const entity_view &e) { return e.doc_uuid(); }

} // namespace flecs::doc

namespace flecs {

[[members_of(entity_view)]] struct view_members {
    /// A text about it, or null. The name falls back on the entity's own.
    const char *doc_name() const { return ecs_doc_get_name(world_, id_); }
    const char *doc_brief() const { return ecs_doc_get_brief(world_, id_); }
    const char *doc_detail() const { return ecs_doc_get_detail(world_, id_); }
    const char *doc_link() const { return ecs_doc_get_link(world_, id_); }
    const char *doc_color() const { return ecs_doc_get_color(world_, id_); }
    const char *doc_uuid() const { return ecs_doc_get_uuid(world_, id_); }
};

[[members_of(entity)]] struct entity_members {
    /// Sets a text about it, or with null removes it. This name need not be unique.
    const Self &set_doc_name(const char *text) const { return ecs_doc_set_name(world_, id_, text), *this; }
    const Self &set_doc_brief(const char *text) const { return ecs_doc_set_brief(world_, id_, text), *this; }
    const Self &set_doc_detail(const char *text) const { return ecs_doc_set_detail(world_, id_, text), *this; }
    const Self &set_doc_link(const char *text) const { return ecs_doc_set_link(world_, id_, text), *this; }
    const Self &set_doc_color(const char *text) const { return ecs_doc_set_color(world_, id_, text), *this; }
    const Self &set_doc_uuid(const char *text) const { return ecs_doc_set_uuid(world_, id_, text), *this; }
};

} // namespace flecs
