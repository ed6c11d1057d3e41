// The side commands, which make deals and study many games.
#pragma once

#include <vector>

#include "common/cli/program.h"

namespace drunkard {

std::vector<common::Command> study_commands();

}  // namespace drunkard
