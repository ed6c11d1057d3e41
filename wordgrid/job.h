// The main job: from a grid and a dictionary to the words found.
#pragma once

#include "common/cli/program.h"

namespace wordgrid {

common::Command job();

}  // namespace wordgrid
