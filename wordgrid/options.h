// The options that the solver, the kit and the judge share.
#pragma once

#include <string>
#include <vector>

#include "common/cli/options.h"
#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

inline const common::Option words_option = {"--words", "FILE", "the dictionary, if not words.txt", "-w"};
inline const common::Option fold_yo_option = {"--fold-yo", "", "read Ё as Е"};
inline const common::Option qu_option = {"--qu", "", "read a cell that is a lone Q as QU"};

std::vector<common::Option> with_rule_options(std::vector<common::Option> options);

Rules rules_from(const common::Arguments& arguments);
std::string words_path(const common::Arguments& arguments);

}  // namespace wordgrid
