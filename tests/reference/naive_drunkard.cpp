#include "tests/reference/naive_drunkard.h"

#include <array>
#include <deque>
#include <map>

namespace reference {
namespace {

using drunkard::Ending;
using drunkard::Rank;
using drunkard::Rules;

// The draw stacks of A and B, then their won stacks. The top card is at the front.
using Position = std::array<std::deque<Rank>, 4>;
using Table = std::array<std::vector<Rank>, 2>;

bool both_can_play(Position& stacks) {
  for (size_t player = 0; player < 2; ++player) {
    if (stacks[player].empty()) stacks[player].swap(stacks[2 + player]);
  }
  return !stacks[0].empty() && !stacks[1].empty();
}

Ending who_is_left(const Position& stacks) {
  if (stacks[0].empty()) return stacks[1].empty() ? Ending::draw : Ending::b_wins;
  return Ending::a_wins;
}

bool lay_cards(Position& stacks, Table& table, const Rules& rules) {
  while (table[0].empty() || (table[0].size() - 1) % (rules.face_down + 1) != 0 ||
         table[0].back() == table[1].back()) {
    if (!both_can_play(stacks)) return false;
    for (size_t player = 0; player < 2; ++player) {
      table[player].push_back(stacks[player].front());
      stacks[player].pop_front();
    }
  }
  return true;
}

void collect(Position& stacks, Table& table, size_t winner, const Rules& rules) {
  if ((rules.first == drunkard::First::loser && winner == 0) ||
      (rules.first == drunkard::First::winner && winner == 1)) {
    table[0].swap(table[1]);
  }
  for (std::vector<Rank>& pile : table) {
    if (rules.pile == drunkard::PileOrder::reversed) std::ranges::reverse(pile);
    for (const Rank card : pile) {
      rules.refill == drunkard::Refill::queue ? stacks[winner].push_back(card)
                                              : stacks[2 + winner].push_front(card);
    }
  }
}

}  // namespace

drunkard::Outcome play_remembering(const drunkard::Deal& deal, const Rules& rules, uint64_t max_tricks) {
  Position stacks;
  for (size_t player = 0; player < 2; ++player) {
    stacks[player].assign(deal.hand(player).begin(), deal.hand(player).end());
  }
  std::map<Position, uint64_t> seen;
  for (uint64_t tricks = 0;; ++tricks) {
    if (!both_can_play(stacks)) return {who_is_left(stacks), tricks};
    if (const auto [first, is_new] = seen.emplace(stacks, tricks); !is_new) {
      return {Ending::endless, first->second, tricks - first->second};
    }
    if (tricks == max_tricks) return {Ending::undecided, tricks};
    Table table;
    if (!lay_cards(stacks, table, rules)) {
      return {rules.shortage == drunkard::Shortage::draw ? Ending::draw : who_is_left(stacks), tricks + 1};
    }
    const Rank a = table[0].back();
    const Rank b = table[1].back();
    const bool upset = rules.upset && std::min(a, b) == deal.lowest() && std::max(a, b) == deal.highest();
    collect(stacks, table, (a > b) != upset ? 0 : 1, rules);
  }
}

}  // namespace reference
