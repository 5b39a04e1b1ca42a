// Types that ECS_STRUCT declares, the cursor, vectors and the log, in C.
#include <flecs.h>
#include <stdio.h>

ECS_ENUM(Shape, { ShapeRound, ShapeFlat = 5, ShapeLong });
ECS_STRUCT(Vec, { float x; float y; });
ECS_STRUCT(Item, {
    char *name;
    const Vec corners[2];
    Shape shape;
    ecs_entity_t owner;
    ecs_id_t likes;
    uint8_t flags;
    ecs_vec(int32_t) rolls;
    ECS_PRIVATE
    int hidden;
});

static void print(char *text) {
    puts(text ? text : "(null)");
    ecs_os_free(text);
}

static int frame(ecs_world_t *world, const ecs_app_desc_t *desc) {
    printf("frame %d\n", ++*(int *)desc->ctx);
    return *(int *)desc->ctx == 2 ? 7 : 0;
}

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_META_COMPONENT(world, Shape);
    ECS_META_COMPONENT(world, Vec);
    ECS_META_COMPONENT(world, Item);
    const EcsStruct *described = ecs_get(world, ecs_id(Item), EcsStruct);
    for (int i = 0; i < ecs_vec_count(&described->members); i++) {
        const ecs_member_t *m = ecs_vec_get_t(&described->members, ecs_member_t, i);
        printf("%s at %d, %d bytes\n", m->name, m->offset, m->size);
    }
    printf("partial %d, f32 is kind %d\n", ecs_get(world, ecs_id(Item), EcsType)->partial,
           ecs_get(world, ecs_id(ecs_f32_t), EcsPrimitive)->kind);

    ecs_entity_t e = ecs_entity(world, {.name = "box"});
    Item *item = ecs_ensure(world, e, Item);
    print(ecs_ptr_to_json(world, ecs_id(Item), item));
    ecs_ptr_from_json(world, ecs_id(Item), item,
                      "{\"name\":\"lid\", \"corners\":[{\"x\":1}, {\"y\":2}], \"shape\":\"Long\", \"owner\":\"box\", \"rolls\":[4, 5, 6]}", NULL);
    item->likes = ecs_pair(EcsChildOf, e);
    item->flags = 17;
    print(ecs_ptr_to_json(world, ecs_id(Item), item));
    print(ecs_ptr_to_expr(world, ecs_id(Item), item));
    print(ecs_ptr_to_str(world, ecs_id(Item), item));
    print(ecs_ptr_to_str(world, ecs_id(ecs_string_t), &item->name));
    print(ecs_array_to_json(world, ecs_id(Vec), item->corners, 2));

    char text[] = "first";
    ecs_set(world, e, ecs_string_t, {text});
    text[0] = 'w';
    puts(*ecs_get(world, e, ecs_string_t));

    ecs_log_enable_colors(false);
    ecs_trace("hidden");
    ecs_log_(-2, "src/tank.c", 12, "low on %s", "fuel");
    ecs_log_set_level(0);
    ecs_trace("#[green]outer#[reset] %d", 1);
    ecs_log_push();
    ecs_trace("inner");
    ecs_log_pop();
    ecs_log_set_level(-4);
    ecs_from_json_desc_t strict = {.strict = true};
    printf("%d\n", ecs_ptr_from_json(world, ecs_id(Vec), (Vec *)item->corners, "{\"z\":1}", &strict) != NULL);

    int frames = 0;
    ecs_app_set_frame_action(frame);
    printf("status %d\n", ecs_app_run(world, &(ecs_app_desc_t){.ctx = &frames}));
    puts("END");
    return ecs_fini(world);
}
