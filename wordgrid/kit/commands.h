// The organiser's commands.
#pragma once

#include "common/program.h"

namespace wordgrid {

common::Command generate_command();
common::Command check_command();
common::Command judge_command();
common::Command show_command();

}  // namespace wordgrid
