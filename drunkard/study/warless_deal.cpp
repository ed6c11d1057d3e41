#include "drunkard/study/warless_deal.h"

#include <map>
#include <set>

#include "drunkard/engine/game.h"
#include "drunkard/study/decks.h"

namespace drunkard {
namespace {

// Cards are numbered through A's hand and then B's, top first. Each pair is a winner and its loser.
using Meetings = std::set<std::pair<size_t, size_t>>;

// X is 2 1 3 2 and Y is 1 0 2 1. A holds Y X Y X Y..., and B holds X Y X Y...
size_t level_of(size_t card, size_t cards_of_a) {
  constexpr size_t x_then_y[] = {2, 1, 3, 2, 1, 0, 2, 1};
  return x_then_y[(card < cards_of_a ? card + 4 : card - cards_of_a) % 8];
}

// Every two cards that ever meet. The stacks soon return to the same sizes, with the cards moved about. From
// then on the game repeats those tricks, and moves the cards in the same way each time.
Meetings meetings_in(size_t cards, size_t cards_of_a) {
  std::vector<Rank> ranks(cards);
  for (size_t card = 0; card < cards; ++card) ranks[card] = level_of(card, cards_of_a) * cards + card;
  Game game(Deal(ranks, cards_of_a), Rules());
  const auto card_of = [cards](Rank rank) { return static_cast<size_t>(rank % cards); };
  const auto position = [&game] {
    Stack all;
    for (size_t player = 0; player < 2; ++player) {
      for (const Stack* const stack : {&game.hand(player).draw, &game.hand(player).won}) {
        all.insert(all.end(), stack->begin(), stack->end());
      }
    }
    return all;
  };

  std::vector<std::pair<size_t, size_t>> tricks;
  // By the sizes of the two draw stacks: the tricks played by then, and the position.
  std::map<std::pair<size_t, size_t>, std::pair<size_t, Stack>> seen;
  const auto sizes = [&game] { return std::pair(game.hand(0).draw.size(), game.hand(1).draw.size()); };
  while (seen.try_emplace(sizes(), tricks.size(), position()).second) {
    for (int i = 0; i < 8; ++i) {
      game.play_trick();
      const auto [loser, winner] = std::minmax(game.last_trick().laid[0][0], game.last_trick().laid[1][0]);
      tricks.emplace_back(card_of(winner), card_of(loser));
    }
  }

  const auto& [lead_in, before] = seen[sizes()];
  const Stack after = position();
  std::vector<size_t> successor(cards);
  for (size_t i = 0; i < cards; ++i) successor[card_of(before[i])] = card_of(after[i]);
  Meetings meetings;
  for (size_t i = lead_in; i < tricks.size(); ++i) {
    for (auto pair = tricks[i]; meetings.insert(pair).second;) {
      pair = {successor[pair.first], successor[pair.second]};
    }
  }
  meetings.insert(tricks.begin(), tricks.end());
  return meetings;
}

// Gives out the ranks, four cards at a time, so that each winner outranks its loser: from the lowest up, or
// from the highest down. Empty if at some rank fewer than four cards are free to take it.
std::vector<size_t> ranks_for(const Meetings& meetings, size_t cards, size_t cards_of_a, bool upwards) {
  std::vector<std::vector<size_t>> followers(cards);
  std::vector<size_t> waits_for(cards);
  for (const auto& [winner, loser] : meetings) {
    followers[upwards ? loser : winner].push_back(upwards ? winner : loser);
    ++waits_for[upwards ? winner : loser];
  }
  // The nearest level goes first, and within it the card that most others wait for.
  std::set<std::array<size_t, 3>> free;
  const auto set_free = [&](size_t card) {
    const size_t level = level_of(card, cards_of_a);
    free.insert({upwards ? level : 3 - level, cards - followers[card].size(), card});
  };
  for (size_t card = 0; card < cards; ++card) {
    if (waits_for[card] == 0) set_free(card);
  }
  std::vector<size_t> ranks(cards);
  for (size_t turn = 0; turn < cards / 4; ++turn) {
    if (free.size() < 4) return {};
    std::array<size_t, 4> taken{};
    for (size_t& card : taken) card = free.extract(free.begin()).value()[2];
    for (const size_t card : taken) {
      ranks[card] = upwards ? turn : cards / 4 - 1 - turn;
      for (const size_t follower : followers[card]) {
        if (--waits_for[follower] == 0) set_free(follower);
      }
    }
  }
  return ranks;
}

// Two equal hands that become the pattern in one pass: each trick leaves its winner on top of its loser, so
// the pairs are played from the bottom of each stack up.
Deal deal_leading_to(const std::vector<size_t>& ranks, size_t cards_of_a) {
  Deal deal = sorted_deck(ranks.size());
  size_t column = 0;
  for (const auto& [player, first, end] :
       {std::array<size_t, 3>{0, 0, cards_of_a}, {1, cards_of_a, ranks.size()}}) {
    for (size_t below = end; below > first; below -= 2, ++column) {
      deal.cards()[player * ranks.size() / 2 + column] = deal.lowest() + ranks[below - 2];
      deal.cards()[(1 - player) * ranks.size() / 2 + column] = deal.lowest() + ranks[below - 1];
    }
  }
  return deal;
}

}  // namespace

std::optional<Deal> warless_deal(size_t cards, const Rules& rules) {
  if (rules.refill != Refill::stack || rules.first != First::loser) return std::nullopt;
  if (cards % 8 != 4 || cards < 36) return std::nullopt;
  for (size_t cards_of_a = cards - 8; cards_of_a >= 12; cards_of_a -= 8) {
    Meetings meetings = meetings_in(cards, cards_of_a);
    for (size_t card = 0; card < cards; card += 2) meetings.emplace(card, card + 1);
    for (const bool upwards : {false, true}) {
      const std::vector<size_t> ranks = ranks_for(meetings, cards, cards_of_a, upwards);
      if (!ranks.empty()) return deal_leading_to(ranks, cards_of_a);
    }
  }
  return std::nullopt;
}

}  // namespace drunkard
