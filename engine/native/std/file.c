// Data files. library/std/file.hpp has the files that a program opens.
#include "base/data.h"
#include "base/path.h"
#include "native/std/std.h"

#include <string.h>

void native_read_data_file(LangCall *call) {
    const char *name = chars_arg(call, 0).bytes;
    const DataFile *file = data_file(name);
    if (file) lang_accept_bytes(file->bytes, file->size);
    if (file) string_splice(call->args[1].p, 0, UINT64_MAX, (Chars){file->bytes, (uint32_t)file->size});
    if (!file && call->args[2].i) warn_of_missing_data(name);
    call->result.i = file != NULL;
}

void native_name_data_file(LangCall *call) {
    call->result.i = call->args[0].u < (uint64_t)given.file_count;
    const char *path = call->result.i ? given.files[call->args[0].u].path : "";
    string_splice(call->args[1].p, 0, UINT64_MAX, (Chars){path, (uint32_t)strlen(path)});
}

void native_plain_path(LangCall *call) {
    char *path = joined_path("", 0, chars_arg(call, 0).bytes);
    string_splice(call->args[1].p, 0, UINT64_MAX, (Chars){path, (uint32_t)strlen(path)});
}
