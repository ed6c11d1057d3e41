#pragma once

#include "common/program.h"

namespace rps {

// The main job: from tournaments to their winners.
common::Command job();

}  // namespace rps
