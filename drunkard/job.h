// The main job: from deals to their outcomes.
#pragma once

#include "common/cli/program.h"

namespace drunkard {

common::Command job();

}  // namespace drunkard
