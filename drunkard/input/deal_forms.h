// Deals as judges publish them and programs print them, where that differs from cards and labels.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace drunkard {

struct DealWord {
  // Empty for a label that only the form implies.
  std::string_view text;
  uint64_t line;
  // Whose hand begins here, if this is a label.
  std::optional<uint8_t> player = {};
};

using DealWords = std::vector<DealWord>;

// What the rules of the game say about its input.
struct InputRules {
  // The textbook's game needs a deck that is a multiple of 4.
  bool needs_multiple_of_four = false;
  bool takes_codeforces_file = false;
  // At mccme a deal is two lines, so more of them are never one deck.
  bool has_two_line_deals = false;
};

// Turns these into plain cards and labels: lists in brackets, CodinGame's file, packed hands, and if asked
// Codeforces' file. Returns whether the words were one of them.
bool rewrite_published_form(DealWords& words, bool with_codeforces);

}  // namespace drunkard
