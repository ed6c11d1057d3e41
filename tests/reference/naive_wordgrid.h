// Word search as the rules state it.
#pragma once

#include <string>
#include <vector>

namespace reference {

// Rows of cells, each its text; a hole is empty. Texts are compared byte by byte.
using Cells = std::vector<std::vector<std::string>>;

bool traceable(const Cells& cells, const std::string& word);

}  // namespace reference
