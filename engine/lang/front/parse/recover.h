// Reading on after an error, to list everything else that stands in a program's way.
#pragma once

// Calls `parse`, which reads one statement or declaration. While blockers are sought, an error in it is noted, and it
// is read again with an outdated name mended, or else skipped.
void parse_recovering(void (*parse)(void));
