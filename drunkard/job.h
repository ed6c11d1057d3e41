#pragma once

#include "common/program.h"

namespace drunkard {

// The main job: from deals to their outcomes.
common::Command job();

}  // namespace drunkard
