// Word search as the rules state it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reference {

// Rows of cells, each its text; a hole is empty. Texts are compared byte by byte, but ? is any one
// character and A/B is either.
using Cells = std::vector<std::vector<std::string>>;

bool traceable(const Cells& cells, const std::string& word, bool diagonals = true);

// How many of the word's first bytes the cell spells; 0 if it does not fit.
size_t bytes_spelled(const std::string& cell, std::string_view word);

}  // namespace reference
