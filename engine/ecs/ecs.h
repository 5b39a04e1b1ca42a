// The ECS, as its users see it; nothing outside this folder includes any other of its headers.
//
// Every function behaves as its namesake in a debug build of flecs: while deferred it queues a command, and on misuse
// it stops the run. Where flecs takes a world or a stage, these take the world, and `ecs_through` names the stage.
#pragma once

#include "ecs/api/build.h"
#include "ecs/api/calls.h"
#include "ecs/api/entity.h"
#include "ecs/api/id.h"
#include "ecs/api/observer.h"
#include "ecs/api/pipeline.h"
#include "ecs/api/query.h"
#include "ecs/api/queue.h"
#include "ecs/api/read.h"
#include "ecs/api/reasons.h"
#include "ecs/api/report.h"
#include "ecs/api/stage.h"
#include "ecs/api/storage.h"
#include "ecs/api/value.h"
#include "ecs/api/world.h"
