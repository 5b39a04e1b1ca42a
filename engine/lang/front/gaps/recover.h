// Going on past an error: to list all that keeps a program from running, or to run what does not need it.
#pragma once

// Calls `parse`, which reads one statement or declaration. The options say whether an error in it ends the check.
void parse_recovering(void (*parse)(void));
