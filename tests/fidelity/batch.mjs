// Many programs as one file, so that the user's command compiles flecs's header once for all of them.
const SECONDS_EACH = 10;
const ENDING = /\n@@ ended (\d+)\n/;

/** Each program runs in a process of its own, since one may abort, and its status follows its output. */
export const batchText = (programs, prelude) => `${prelude}
#include <sys/wait.h>
#include <unistd.h>
${programs.map((program, index) => program.text(`main${index}`)).join("")}
int (*const programs[])(void) = {${programs.map((_, index) => `main${index}`)}};

int main(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int i = 0, status; i < ${programs.length}; i++) {
        if (!fork()) alarm(${SECONDS_EACH}), _exit(programs[i]());
        wait(&status);
        printf("\\n@@ ended %d\\n", WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
    }
}
`;

/** What each program of a batch printed, and its status as a shell gives it. */
export function splitBatch(printed) {
  const pieces = printed.split(ENDING);
  return Array.from({ length: pieces.length >> 1 }, (_, i) => ({
    printed: pieces[2 * i],
    status: Number(pieces[2 * i + 1]),
  }));
}
