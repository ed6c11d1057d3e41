// The exercise's two functions, for callers that hold a tournament in memory.
//
//   rps_game_winner({{"Armando", "P"}, {"Dave", "S"}}).name == "Dave"
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "rps/rules.h"

namespace rps {

// A player, or a list of players and brackets.
struct Bracket {
  // A template takes no braces, so {"Dave", "S"} cannot pass for a name that runs from one pointer to the
  // other.
  template <class Name, class Strategy,
            class = std::enable_if_t<std::is_convertible_v<Name, std::string> &&
                                     std::is_convertible_v<Strategy, std::string>>>
  Bracket(Name&& name, Strategy&& strategy)
      : player(Player{std::forward<Name>(name), std::forward<Strategy>(strategy)}) {}
  Bracket(const Bracket& one, const Bracket& other) : entries{one, other} {}
  Bracket(std::initializer_list<Bracket> list) : entries(list) {}
  explicit Bracket(std::vector<Bracket> list) : entries(std::move(list)) {}

  std::optional<Player> player;
  std::vector<Bracket> entries;
};

// Both throw WrongNumberOfPlayersError or NoSuchStrategyError.
Player rps_game_winner(const std::vector<Player>& game);
Player rps_tournament_winner(const Bracket& tournament);

}  // namespace rps
