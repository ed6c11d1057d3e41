// The flags that choose the rules. The main job and the studies share them.
#pragma once

#include <vector>

#include "common/cli/arguments.h"
#include "drunkard/engine/rules.h"

namespace drunkard {

std::vector<common::Option> with_rule_options(std::vector<common::Option> options);

Rules rules_from(const common::Arguments& arguments);
uint64_t max_tricks_from(const common::Arguments& arguments);

}  // namespace drunkard
