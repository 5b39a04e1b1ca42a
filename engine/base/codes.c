#include "base/codes.h"

#include <string.h>

#define AS_NAME(constant, name) name "\0"
static const char names[] = DIAGNOSTIC_CODES(AS_NAME);

const char *code_name(DiagnosticCode code) {
    const char *name = names;
    for (int i = 0; i < (int)code; i++) name += strlen(name) + 1;
    return name;
}

DiagnosticCode code_named(const char *name) {
    DiagnosticCode code = 0;
    while (code < CODE_ENGINE_FAILURE && strcmp(code_name(code), name) != 0) code++;
    return code;
}
