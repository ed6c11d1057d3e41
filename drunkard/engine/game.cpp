#include "drunkard/engine/game.h"

namespace drunkard {
namespace {

Rank card_in_queue(const Hand& hand, size_t depth) {
  return depth < hand.draw.size() ? hand.draw[hand.draw.size() - 1 - depth]
                                  : hand.won[depth - hand.draw.size()];
}

// Where a queue is cut into `draw` and `won` makes no difference to the game.
bool is_same_queue(const Hand& one, const Hand& other) {
  const size_t size = one.draw.size() + one.won.size();
  if (size != other.draw.size() + other.won.size()) return false;
  for (size_t depth = 0; depth < size; ++depth) {
    if (card_in_queue(one, depth) != card_in_queue(other, depth)) return false;
  }
  return true;
}

}  // namespace

Game::Game(const Deal& deal, const Rules& rules)
    : rules_(rules), span_of_ranks_(deal.highest() - deal.lowest()) {
  for (size_t player = 0; player < 2; ++player) {
    hands_[player].draw.assign(deal.hand(player).rbegin(), deal.hand(player).rend());
  }
}

std::optional<Ending> Game::play_trick() {
  auto& laid = trick_.laid;
  for (Stack& pile : laid) pile.clear();
  trick_.winner.reset();
  trick_.refilled = {};

  for (size_t to_lay = 1; to_lay > 0;) {
    if (!refill()) return ending(true);
    for (size_t player = 0; player < 2; ++player) {
      laid[player].push_back(hands_[player].draw.back());
      hands_[player].draw.pop_back();
    }
    if (--to_lay == 0 && laid[0].back() == laid[1].back()) to_lay = rules_.face_down + 1;
  }

  const size_t winner = rules_.beats(laid[1].back(), laid[0].back(), span_of_ranks_) ? 1 : 0;
  const size_t first = rules_.first_pile(winner);
  for (const size_t player : {first, 1 - first}) {
    const Stack& pile = laid[player];
    for (size_t i = 0; i < pile.size(); ++i) {
      hands_[winner].won.push_back(pile[rules_.place_taken(i, pile.size())]);
    }
  }
  trick_.winner = winner;
  return refill() ? std::nullopt : std::optional(ending(false));
}

bool Game::has_position_of(const Game& other) const {
  const auto& [a, b] = hands_;
  const auto& [other_a, other_b] = other.hands_;
  if (rules_.refill == Refill::queue) return is_same_queue(a, other_a) && is_same_queue(b, other_b);
  return a.won.size() == other_a.won.size() && a.draw == other_a.draw && b.draw == other_b.draw &&
         a.won == other_a.won && b.won == other_b.won;
}

inline bool Game::refill() {
  for (size_t player = 0; player < 2; ++player) {
    Hand& hand = hands_[player];
    if (!hand.draw.empty() || hand.won.empty()) continue;
    hand.draw.swap(hand.won);
    if (rules_.refill == Refill::queue) std::ranges::reverse(hand.draw);
    trick_.refilled[player] = true;
  }
  return !hands_[0].draw.empty() && !hands_[1].draw.empty();
}

Ending Game::ending(bool within_war) const {
  return ending_of(hands_[0].draw.empty(), hands_[1].draw.empty(), within_war, rules_);
}

}  // namespace drunkard
