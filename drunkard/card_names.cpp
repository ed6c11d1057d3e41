#include "drunkard/card_names.h"

#include "common/text/numbers.h"
#include "common/utf8.h"

namespace drunkard {
namespace {

constexpr Rank ace = 14;

// Capitals up to the ace, and then the same in small letters.
constexpr std::u32string_view face_letters(Faces faces) {
  return faces == Faces::latin ? U"TJQKAtjqka" : U"ВДКТвдкт";
}

}  // namespace

std::optional<WrittenCard> parse_card(std::string_view word) {
  std::optional<WrittenCard> card;
  const std::string_view digits = word.substr(0, word.find_first_not_of("0123456789"));
  if (const std::optional<uint64_t> number = common::parse_whole_number(digits)) {
    card = {*number, Faces::numbers, {}};
    word.remove_prefix(digits.size());
  } else if (!word.empty()) {
    const char32_t letter = common::take_character(word);
    for (const Faces faces : {Faces::latin, Faces::russian}) {
      const size_t count = face_letters(faces).size() / 2;
      const size_t index = face_letters(faces).find(letter);
      if (index < 2 * count) card = {ace + 1 - count + index % count, faces, {}};
    }
  }
  if (!card || word.empty()) return card;

  constexpr std::u32string_view suits = U"SHDCshdc♠♥♦♣♤♡♢♧";
  constexpr size_t suit_count = 4;
  const size_t suit = suits.find(common::take_character(word));
  // Phones add a selector that turns a suit into an emoji.
  const bool ends_here = word.empty() || word == "\uFE0F" || word == "\uFE0E";
  if (suit == std::u32string_view::npos || !ends_here) return std::nullopt;
  card->suit = suit % suit_count;
  return card;
}

std::string rank_name(Rank rank, Faces faces) {
  if (faces == Faces::numbers || rank <= 10 || rank > ace) return std::to_string(rank);
  return common::to_utf8(
      face_letters(faces)[face_letters(faces).size() / 2 - 1 - static_cast<size_t>(ace - rank)]);
}

}  // namespace drunkard
