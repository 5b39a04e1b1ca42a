#include "base/codes.h"

const char *code_name(DiagnosticCode code) {
#define AS_NAME(constant, name) name,
    static const char *const names[] = {DIAGNOSTIC_CODES(AS_NAME)};
    return names[code];
}
