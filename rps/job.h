// The main job: from tournaments to their winners.
#pragma once

#include "common/cli/program.h"

namespace rps {

common::Command job();

}  // namespace rps
