// The exercise's two functions, for callers that hold a tournament in memory.
//
//   rps_game_winner({{"Armando", "P"}, {"Dave", "S"}}).name == "Dave"
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rps/rules.h"

namespace rps {

// A player, or a list of players and brackets.
struct Bracket {
  Bracket(std::string name, std::string strategy) : player(Player{std::move(name), std::move(strategy)}) {}
  Bracket(std::initializer_list<Bracket> list) : entries(list) {}
  explicit Bracket(std::vector<Bracket> list) : entries(std::move(list)) {}

  std::optional<Player> player;
  std::vector<Bracket> entries;
};

// Both throw WrongNumberOfPlayersError or NoSuchStrategyError.
Player rps_game_winner(const std::vector<Player>& game);
Player rps_tournament_winner(const Bracket& tournament);

}  // namespace rps
