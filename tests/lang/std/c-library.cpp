#include <cassert>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>
int descending(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }
int main() {
    char text[32];
    strcpy(text, "one");
    strncat(strcat(text, " two"), " three!", 6);
    printf("%s %zu %d %d %d\n", text, strlen(text), strcmp(text, "one") > 0, strncmp(text, "onx", 2), memcmp("ab", "ac", 2) < 0);
    printf("%s|%s|%s|%d\n", strchr(text, 't'), strrchr(text, 't'), strstr(text, "wo"), !strstr(text, "zz"));
    for (char *word = strtok(text, " "); word; word = strtok(nullptr, " ")) printf("[%s]", word);
    std::strncpy(text, "ab", 4);
    char *copy = strdup(text);
    printf("%s %d %c %d %d %d\n", copy, text[3], toupper('a'), !!isalpha('1'), !!std::isdigit('1'), !!ispunct('!'));
    free(copy);
    int *numbers = (int *)calloc(2, sizeof(int));
    numbers = (int *)realloc(numbers, 4 * sizeof(int));
    numbers[2] = atoi("12x");
    numbers[3] = strtol("-ff", nullptr, 16);
    qsort(numbers, 4, sizeof(int), descending);
    printf("%d %d %d %g\n", numbers[0], numbers[1], numbers[3], atof("2.5e1"));
    assert(numbers[0] == 12 && "sorted");
    free(numbers);
    exit(0);
}
