// The game's words: strategies, players and the exercise's two errors.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rps {

enum class Move : uint8_t { invalid, rock, paper, scissors };

// Tables in place of branches: the next strategy is the one thing in a tournament that no CPU can predict.
inline constexpr auto moves_by_letter = [] {
  std::array<Move, 256> moves{};
  moves['R'] = moves['r'] = Move::rock;
  moves['P'] = moves['p'] = Move::paper;
  moves['S'] = moves['s'] = Move::scissors;
  return moves;
}();

constexpr Move move_of(char strategy) { return moves_by_letter[static_cast<uint8_t>(strategy)]; }

constexpr Move move_of(std::string_view strategy) {
  return strategy.size() == 1 ? move_of(strategy[0]) : Move::invalid;
}

constexpr bool beats(Move one, Move other) {
  constexpr Move beaten_by[] = {Move::invalid, Move::scissors, Move::rock, Move::paper};
  return beaten_by[static_cast<size_t>(one)] == other;
}

struct Player {
  std::string name;
  std::string strategy;

  bool operator==(const Player& other) const { return name == other.name && strategy == other.strategy; }
};

struct WrongNumberOfPlayersError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

struct NoSuchStrategyError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

}  // namespace rps
