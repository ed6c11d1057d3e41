#pragma once

#include "common/program.h"

namespace wordgrid {

// The main job: from a grid and a dictionary to the words found.
common::Command job();

}  // namespace wordgrid
