// Going away: include ecs/ecs.h.
#pragma once

#include "ecs/ecs.h"
