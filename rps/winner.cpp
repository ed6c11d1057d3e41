#include "rps/winner.h"

#include "rps/referee.h"

namespace rps {
namespace {

void add(Referee& referee, const Player& player) {
  if (move_of(player.strategy) != Move::invalid) return referee.add_player(player.name, player.strategy[0]);
  referee.add_player_without_strategy(player.name, common::excerpt(player.strategy), {});
}

Player champion_of(const Referee& referee) {
  const std::optional<Fault>& fault = referee.fault();
  if (!fault) return referee.champion();
  if (fault->kind == Fault::Kind::no_such_strategy) throw NoSuchStrategyError(fault->cause);
  throw WrongNumberOfPlayersError(fault->cause);
}

}  // namespace

Player rps_game_winner(const std::vector<Player>& game) {
  Referee referee;
  referee.open_list();
  for (const Player& player : game) add(referee, player);
  referee.close_list();
  return champion_of(referee);
}

Player rps_tournament_winner(const Bracket& tournament) {
  Referee referee;
  // A null stands for the end of a list.
  for (std::vector<const Bracket*> pending = {&tournament}; !pending.empty();) {
    const Bracket* const bracket = pending.back();
    pending.pop_back();
    if (bracket == nullptr) {
      referee.close_list();
    } else if (bracket->player) {
      add(referee, *bracket->player);
    } else {
      referee.open_list();
      pending.push_back(nullptr);
      for (size_t i = bracket->entries.size(); i > 0; --i) pending.push_back(&bracket->entries[i - 1]);
    }
  }
  return champion_of(referee);
}

}  // namespace rps
