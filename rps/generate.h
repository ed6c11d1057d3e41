// `rps generate`: a random tournament.
#pragma once

#include "common/cli/program.h"

namespace rps {

common::Command generate_command();

}  // namespace rps
