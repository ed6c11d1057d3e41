// A deal as the parser cuts it up, before its words are read as cards.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace drunkard {

struct DealWord {
  std::string text;
  uint64_t line;
  // Whose hand begins here, if this is a label.
  std::optional<size_t> player = {};
};

using DealWords = std::vector<DealWord>;

// Turns a deal of another form into plain cards and labels.
using DealRewriter = std::function<void(DealWords&)>;

}  // namespace drunkard
