#pragma once

#include <vector>

#include "common/program.h"

namespace drunkard {

// deal, simulate and census.
std::vector<common::Command> study_commands();

}  // namespace drunkard
