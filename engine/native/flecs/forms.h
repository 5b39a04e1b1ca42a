// Families of overloads: the ways in which flecs lets a call name an id. bind_id reads all of them.
#pragma once

// clang-format off
#define SEPARATORS "const char *separator = \"::\", const char *root = \"::\""

#define TYPE_FORM(result, name, native, data) {"template<class T> " result name "() const", native, data}
#define TYPES_FORM(result, name, native, data) \
    {"template<class First, class Second> " result name "() const", native, data}
#define TARGET_FORM(result, name, native, data) \
    {"template<class First> " result name "(entity_t second) const", native, data}
#define ID_FORM(result, name, native, data) {result name "(id_t id) const", native, data}
#define PAIR_FORM(result, name, native, data) {result name "(entity_t first, entity_t second) const", native, data}
#define SECOND_FORM(result, name, native, data) \
    {"template<class Second> " result name "_second(entity_t first) const", native, (data) | ID_TYPE_IS_SECOND}
#define ENUM_FORM(result, name, native, data) \
    {"template<class E> requires(__is_enum(E)) " result name "(E constant) const", native, data}
#define ENUM_TARGET_FORM(result, name, native, data) \
    {"template<class First, class E> requires(__is_enum(E)) " result name "(E constant) const", native, data}

#define TYPED_FORMS(result, name, native, data) \
    TYPE_FORM(result, name, native, data), TYPES_FORM(result, name, native, data), \
    TARGET_FORM(result, name, native, data)
#define ID_FORMS(result, name, native, data) \
    TYPED_FORMS(result, name, native, data), ID_FORM(result, name, native, data), PAIR_FORM(result, name, native, data)

// For a call that gives a value: `before` and `after` surround its type, as "const " and " &" do.
#define TYPED_VALUE_FORMS(before, after, name, native, data) \
    TYPE_FORM(before "__actual<T>" after, name, native, data), \
    TYPES_FORM(before "__pair_value<First, Second>" after, name, native, data), \
    TARGET_FORM(before "First" after, name, native, data)
#define UNTYPED_VALUE_FORMS(before, name, native, data) \
    ID_FORM(before "void *", name, native, data), PAIR_FORM(before "void *", name, native, data)
// clang-format on
