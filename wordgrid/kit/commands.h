// The commands that make a grid, check an answer and show a word.
#pragma once

#include "common/cli/program.h"

namespace wordgrid {

common::Command generate_command();
common::Command check_command();
common::Command show_command();

}  // namespace wordgrid
