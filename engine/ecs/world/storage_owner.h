// How the world answers storage.
#pragma once

#include "ecs/storage/owner.h"

extern const ecs_storage_owner ecs_world_as_owner;
