#include "tests/reference/naive_rps.h"

#include <algorithm>
#include <cctype>
#include <vector>

namespace reference {
namespace {

std::string in_capitals(std::string text) {
  for (char& byte : text) byte = static_cast<char>(std::toupper(static_cast<unsigned char>(byte)));
  return text;
}

rps::Player winner_of(const rps::Bracket& list) {
  std::vector<rps::Player> players;
  for (const rps::Bracket& entry : list.entries) {
    players.push_back(entry.player ? *entry.player : winner_of(entry));
  }

  size_t power = 1;
  while (power < players.size()) power *= 2;
  const bool has_bare =
      std::ranges::any_of(list.entries, [](const rps::Bracket& entry) { return entry.player.has_value(); });
  if (players.size() != 2 && (has_bare || players.size() != power)) {
    throw rps::WrongNumberOfPlayersError("WrongNumberOfPlayersError");
  }
  for (const rps::Player& player : players) {
    const std::string move = in_capitals(player.strategy);
    if (move != "R" && move != "P" && move != "S") throw rps::NoSuchStrategyError("NoSuchStrategyError");
  }
  for (size_t left = players.size(); left > 1; left /= 2) {
    for (size_t i = 0; i < left; i += 2) {
      const std::string moves = in_capitals(players[i].strategy + players[i + 1].strategy);
      players[i / 2] = rps::Player(players[moves == "RP" || moves == "PS" || moves == "SR" ? i + 1 : i]);
    }
  }
  return players[0];
}

}  // namespace

std::string rps_result(const rps::Bracket& tournament) {
  try {
    const rps::Player champion = winner_of(tournament);
    return champion.name + " " + champion.strategy;
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

}  // namespace reference
