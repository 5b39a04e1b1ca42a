#define _GNU_SOURCE
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static volatile sig_atomic_t has_stopped;
static void stop(int number) { has_stopped = number; }

int main(void) {
    signal(SIGINT, stop);
    char line[] = "a;;b", *rest = line, *text, date[40];
    for (char *field; (field = strsep(&rest, ";"));) printf("[%s]", field);
    asprintf(&text, "%d!", has_stopped);
    time_t moment = 40 * 86400;
    strftime(date, sizeof date, "%a %B %j", gmtime(&moment));
    printf("%s %s\n", text, date);
    FILE *file = tmpfile();
    fputs("one\ntwo", file), rewind(file);
    char *read = NULL;
    for (size_t room = 0; getline(&read, &room, file) > 0;) printf("<%s>", read);
    unsigned seed = 1;
    srand48(3);
    printf("%d %f\n", rand_r(&seed), drand48());
    int sum;
    printf("%d %d %d\n", __builtin_ffs(8), __builtin_add_overflow(INT_MAX, 1, &sum), __builtin_mul_overflow(-3, 4, &sum));
}
