#include "drunkard/card_names.h"

#include <charconv>

#include "common/utf8.h"

namespace drunkard {
namespace {

// Capitals up to the ace, and then the same in small letters.
constexpr std::u32string_view face_letters(Faces faces) {
  return faces == Faces::latin ? U"TJQKAtjqka" : U"ВДКТвдкт";
}

// Removes a suit from the front of the word, if one is there.
std::optional<uint8_t> take_suit(std::string_view& word) {
  constexpr std::u32string_view suits = U"SHDCshdc♠♥♦♣♤♡♢♧";
  const size_t index = word.empty() ? suits.size() : suits.find(common::first_character(word).code);
  if (index >= suits.size()) return std::nullopt;
  common::take_character(word);
  // Phones add a selector that turns a suit into an emoji.
  if (word.starts_with("\uFE0F") || word.starts_with("\uFE0E")) common::take_character(word);
  return index % 4;
}

// The same for a number or a face.
std::optional<WrittenCard> take_rank(std::string_view& word) {
  Rank number = 0;
  if (const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
      error == std::errc()) {
    word.remove_prefix(static_cast<size_t>(end - word.data()));
    return WrittenCard{number, Faces::numbers, {}};
  }
  if (word.empty()) return std::nullopt;
  for (const Faces faces : {Faces::latin, Faces::russian}) {
    const size_t count = face_letters(faces).size() / 2;
    const size_t index = face_letters(faces).find(common::first_character(word).code);
    if (index >= 2 * count) continue;
    common::take_character(word);
    return WrittenCard{ace + 1 - count + (index < count ? index : index - count), faces, {}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<WrittenCard> parse_any_card(std::string_view word) {
  const std::optional<uint8_t> suit_before = take_suit(word);
  std::optional<WrittenCard> card = take_rank(word);
  if (card) card->suit = suit_before ? suit_before : take_suit(word);
  if (!word.empty()) card.reset();
  return card;
}

std::string rank_name(Rank rank, Faces faces) {
  if (faces == Faces::numbers || rank <= 10 || rank > ace) return std::to_string(rank);
  return common::to_utf8(
      face_letters(faces)[face_letters(faces).size() / 2 - 1 - static_cast<size_t>(ace - rank)]);
}

}  // namespace drunkard
