// `wordgrid judge`: runs entrants on grids and ranks them.
#pragma once

#include "common/cli/program.h"

namespace wordgrid {

#ifdef _WIN32
inline common::Command judge_command() {
  return {.name = "judge",
          .summary = "Needs a POSIX system, such as Linux or WSL.",
          .options = {},
          .example = "",
          .run = nullptr};
}
#else
common::Command judge_command();
#endif

}  // namespace wordgrid
