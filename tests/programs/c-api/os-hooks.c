// A program replaces the log's hook, and uses the rest of the OS layer.
#include <flecs.h>
#include <stdio.h>

static ecs_os_api_t usual;

static void on_log(int32_t level, const char *file, int32_t line, const char *message) {
    printf("[%d] %s\n", level, message);
}

int main(void) {
    ecs_os_set_api_defaults();
    usual = ecs_os_get_api();
    ecs_os_api_t api = usual;
    api.log_ = on_log;
    ecs_os_set_api(&api);
    // Only the first call counts.
    ecs_os_set_api(&usual);

    ecs_world_t *world = ecs_init();
    ecs_log_enable_colors(false);
    ecs_warn("%d ships left", 2);
    ecs_trace("hidden");
    printf("%d %d\n", usual.log_ != NULL, usual.log_level_);
    printf("%s %d\n", FLECS_VERSION, FLECS_VERSION_PATCH);

    int scores[] = {1, 2, 3};
    ecs_os_memmove_n(scores + 1, scores, int, 2);
    int *copy = ecs_os_memdup_n(scores, int, 3);
    printf("%d %d\n", copy[2], ecs_os_memcmp_t(copy, scores + 1, int));
    ecs_os_free(copy);

    ecs_time_t start = {0};
    ecs_time_measure(&start);
    ecs_sleepf(0.01);
    printf("%d %g\n", ecs_time_measure(&start) >= 0.01,
           ecs_time_to_double(ecs_time_sub((ecs_time_t){2, 0}, (ecs_time_t){0, 500000000})));
    return ecs_fini(world);
}
