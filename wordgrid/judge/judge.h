// `wordgrid judge`: runs entrants on grids and ranks them.
#pragma once

#include "common/cli/program.h"

namespace wordgrid {

common::Command judge_command();

}  // namespace wordgrid
