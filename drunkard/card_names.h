// Cards as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "drunkard/deal.h"

namespace drunkard {

// How ranks from ten up are written.
enum class Faces { numbers, latin, russian };

struct WrittenCard {
  Rank rank;
  Faces faces;
  std::optional<size_t> suit;
};

std::optional<WrittenCard> parse_card(std::string_view word);

std::string rank_name(Rank rank, Faces faces);

}  // namespace drunkard
