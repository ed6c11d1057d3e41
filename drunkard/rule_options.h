// The flags that choose the rules. The main job and the studies share them.
#pragma once

#include <vector>

#include "common/arguments.h"
#include "drunkard/engine.h"

namespace drunkard {

inline std::vector<common::Option> with_rule_options(std::vector<common::Option> options) {
  options.insert(options.end(), {{"--rules", "drunkard|mccme|codingame|codeforces|spivey",
                                  "a set of rules; the flags below override it"},
                                 {"--refill", "stack|queue", "winnings form a stack, or go under the hand"},
                                 {"--first", "loser|winner|a", "whose pile is taken first"},
                                 {"--pile", "reversed|played", "the order in which a pile is taken"},
                                 {"--face-down", "K", "cards laid face down in a war (1)"},
                                 {"--short", "lose|draw", "what running out within a war means"},
                                 {"--upset", "off|on", "the deal's lowest rank beats its highest"},
                                 {"--max-tricks", "N", "leave a game undecided after so many (1000000000)"}});
  return options;
}

inline Rules rules_from(const common::Arguments& arguments) {
  // In the order of the choices of --rules.
  constexpr Rules presets[] = {{},
                               {Refill::queue, First::a, PileOrder::played, 1, Shortage::lose, true},
                               {Refill::queue, First::a, PileOrder::played, 3, Shortage::draw, false},
                               {Refill::queue, First::loser, PileOrder::played, 1, Shortage::lose, false},
                               {Refill::queue, First::winner, PileOrder::played, 1, Shortage::lose, false}};
  const Rules& preset = presets[arguments.choice("--rules", size_t{0})];
  return {arguments.choice("--refill", preset.refill),
          arguments.choice("--first", preset.first),
          arguments.choice("--pile", preset.pile),
          arguments.number("--face-down", 0, most_cards).value_or(preset.face_down),
          arguments.choice("--short", preset.shortage),
          arguments.choice("--upset", preset.upset)};
}

inline uint64_t max_tricks_from(const common::Arguments& arguments) {
  return arguments.number("--max-tricks", 1, INT64_MAX).value_or(default_max_tricks);
}

}  // namespace drunkard
