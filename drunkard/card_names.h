// Cards and players as people write them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "drunkard/engine/deal.h"

namespace drunkard {

inline constexpr std::array<std::string_view, 2> player_names = {"A", "B"};

inline constexpr Rank ace = 14;

// How ranks from ten up are written.
enum class Faces { numbers, latin, russian };

struct WrittenCard {
  Rank rank;
  Faces faces;
  std::optional<uint8_t> suit;
};

struct WrittenDeal {
  Deal deal;
  Faces faces;
};

// A number or a face, with or without a suit before or after it.
std::optional<WrittenCard> parse_any_card(std::string_view word);

// The same, with a quick way for the usual card of one or two digits.
inline std::optional<WrittenCard> parse_card(std::string_view word) {
  if (word.empty() || word.size() > 2) return parse_any_card(word);
  const auto first = static_cast<Rank>(word.front() - '0');
  const auto last = static_cast<Rank>(word.back() - '0');
  if (first > 9 || last > 9) return parse_any_card(word);
  return WrittenCard{10 * first * (word.size() - 1) + last, Faces::numbers, {}};
}

std::string rank_name(Rank rank, Faces faces);

}  // namespace drunkard
