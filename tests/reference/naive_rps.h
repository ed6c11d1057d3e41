// A tournament judged by recursion over its tree, as the rules state it.
#pragma once

#include <string>

#include "rps/winner.h"

namespace reference {

// The champion's name and strategy with a space between, or the name of the error.
std::string rps_result(const rps::Bracket& tournament);

}  // namespace reference
