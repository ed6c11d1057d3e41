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
std::optional<WrittenCard> parse_card(std::string_view word);

std::string rank_name(Rank rank, Faces faces);

}  // namespace drunkard
