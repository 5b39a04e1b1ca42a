// Gets the text of a library's part from the host. If the host has yet to load it, the run ends here, and is made
// again.
#pragma once

#include "lang/model/tree.h"

const char *text_in_part(const LangSection *section);
// Gives its whole text to an entry that has only its names.
void complete_entry(LangEntry *entry);
