#include "drunkard/options.h"

#include "drunkard/engine/engine.h"

namespace drunkard {
namespace {

using common::ChoiceOption;

const ChoiceOption<Rules> rules_option = {
    "--rules",
    {{"drunkard", {}},
     {"mccme", {.refill = Refill::queue, .first = First::a, .pile = PileOrder::played, .upset = true}},
     {"codingame",
      {.refill = Refill::queue,
       .first = First::a,
       .pile = PileOrder::played,
       .face_down = 3,
       .shortage = Shortage::draw}},
     {"codeforces", {.refill = Refill::queue, .pile = PileOrder::played}},
     {"spivey", {.refill = Refill::queue, .first = First::winner, .pile = PileOrder::played}}},
    "a set of rules (default: drunkard); the next six flags change it"};
const ChoiceOption<Refill> refill_option = {"--refill",
                                            {{"stack", Refill::stack}, {"queue", Refill::queue}},
                                            "won cards go on a second stack, or under the hand"};
const ChoiceOption<First> first_option = {
    "--first",
    {{"loser", First::loser}, {"winner", First::winner}, {"a", First::a}},
    "whose cards the winner picks up first: the loser's, their own or A's"};
const ChoiceOption<PileOrder> pile_option = {
    "--pile",
    {{"reversed", PileOrder::reversed}, {"played", PileOrder::played}},
    "a player's cards are picked up last card first, or in the order played"};
const ChoiceOption<Shortage> short_option = {
    "--short",
    {{"lose", Shortage::lose}, {"draw", Shortage::draw}},
    "a player who runs out of cards in a war loses, or the game is drawn"};
const ChoiceOption<bool> upset_option = {
    "--upset", {{"off", false}, {"on", true}}, "whether the deal's lowest rank beats its highest"};

}  // namespace

std::vector<common::Option> with_rule_options(std::vector<common::Option> options) {
  options.insert(options.end(),
                 {rules_option.option(),
                  refill_option.option(),
                  first_option.option(),
                  pile_option.option(),
                  {"--face-down", "K", "how many cards each player lays face down in a war"},
                  short_option.option(),
                  upset_option.option(),
                  {"--max-tricks", "N", "leave a game undecided after N tricks (default: 1000000000)"}});
  return options;
}

Rules rules_from(const common::Arguments& arguments) {
  const Rules preset = arguments.choice(rules_option).value_or(Rules());
  return {.refill = arguments.choice(refill_option).value_or(preset.refill),
          .first = arguments.choice(first_option).value_or(preset.first),
          .pile = arguments.choice(pile_option).value_or(preset.pile),
          .face_down = arguments.size("--face-down", 0, most_cards).value_or(preset.face_down),
          .shortage = arguments.choice(short_option).value_or(preset.shortage),
          .upset = arguments.choice(upset_option).value_or(preset.upset)};
}

uint64_t max_tricks_from(const common::Arguments& arguments) {
  return arguments.number("--max-tricks", 1, INT64_MAX).value_or(default_max_tricks);
}

}  // namespace drunkard
