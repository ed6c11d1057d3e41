#include "drunkard/input/deal_builder.h"

#include <cassert>

#include "common/simd.h"
#include "common/text/numbers.h"

namespace drunkard {
namespace {

using common::counted;
using common::excerpt;

constexpr std::string_view several_deals = "these may be several deals; put a line of --- between them";

std::vector<Rank> in_order(std::span<const Rank> cards) {
  std::vector<Rank> sorted(cards.begin(), cards.end());
  std::ranges::sort(sorted);
  return sorted;
}

// Four of each rank.
bool is_full_deck(std::span<const Rank> cards) {
  if (cards.size() % 4 != 0 || (!cards.empty() && std::ranges::count(cards, cards[0]) != 4)) return false;
  const std::vector<Rank> sorted = in_order(cards);
  for (size_t i = 0; i < sorted.size(); i += 4) {
    if (sorted[i] != sorted[i + 3] || (i > 0 && sorted[i] == sorted[i - 1])) return false;
  }
  return true;
}

}  // namespace

template <class... Parts>
void DealBuilder::fail(uint64_t line, const Parts&... parts) const {
  throw common::Failure(common::exit_bad_input, reader_.name(), ":", line, ": ", parts...);
}

DealBuilder::DealBuilder(const common::TextReader& reader, const DealWords& words)
    : reader_(reader), words_(words) {
  assert(!words.empty());
  cards_.reserve(words.size());
  for (const DealWord& word : words) word.player ? add_label(word) : add_card(word);
}

ALWAYS_INLINE void DealBuilder::add_card(const DealWord& word) {
  const std::optional<WrittenCard> card = parse_card(word.text);
  if (!card) {
    fail(word.line, "unknown card ", excerpt(word.text),
         word.text == "["
             ? "; a deal is one or two closed lists, and a line of --- separates deals"
             : "; a card is a whole number, Latin T J Q K A or Russian В Д К Т, and cards need a "
               "space between them");
  }
  if (card->faces != Faces::numbers && card->faces != faces_) note_face(word, card->faces);
  if (card->suit && card->rank <= ace) {
    uint8_t& times = suited_[card->rank][*card->suit];
    if (times < 2 && ++times == 2) {
      reader_.warn(word.line, ": warning: card ", excerpt(word.text), " appears twice");
    }
  }
  if (cards_.empty()) starts_with_number_ = card->faces == Faces::numbers && !card->suit;
  if (lines_.empty() || lines_.back().number != word.line) lines_.push_back({word.line, 0});
  ++lines_.back().cards;
  cards_.push_back(card->rank);
}

void DealBuilder::note_face(const DealWord& word, Faces faces) {
  if (faces_ != Faces::numbers) {
    const bool latin_first = faces_ == Faces::latin;
    fail(word.line, "the deal mixes Latin ", excerpt(latin_first ? first_face_ : word.text), " and Russian ",
         excerpt(latin_first ? word.text : first_face_),
         " faces, and Latin T (ten) and Cyrillic Т (ace) look alike");
  }
  faces_ = faces;
  first_face_ = word.text;
}

void DealBuilder::add_label(const DealWord& word) {
  if (labels_.empty() && !cards_.empty()) {
    fail(lines_[0].number, "cards before the first label belong to no hand");
  }
  for (const Label& label : labels_) {
    if (label.player == *word.player) {
      fail(word.line, "a second hand for ", player_names[label.player], "; a line of --- separates deals");
    }
  }
  labels_.push_back({*word.player, word.line, cards_.size(), word.text.empty()});
}

WrittenDeal DealBuilder::finish(bool has_known_form, const InputRules& rules) {
  const bool has_count = labels_.empty() && take_count();
  if (cards_.size() > most_cards) {
    fail(lines_.back().number, "more than 100,000 cards in a deal, which is the limit");
  }
  if (!has_known_form && !has_count) {
    if (cards_.size() == 2 && std::ranges::max(cards_) > ace) {
      fail(lines_[0].number, std::ranges::max(cards_),
           " may be several cards; put a space between cards, or brackets around each hand");
    }
    if (labels_.empty()) refuse_packed_hands();
    if (labels_.empty() && may_be_several_deals(rules)) {
      fail(lines_[0].number, several_deals, ", or the count ", cards_.size(), " above them if they are one");
    }
  }
  const size_t cards_of_a = labels_.empty() ? split_deck(rules.needs_multiple_of_four) : order_hands();
  return {Deal(std::move(cards_), cards_of_a), faces_};
}

// Returns whether the first line is the count of cards, and if so removes it.
bool DealBuilder::take_count() {
  const bool is_even_column = lines_.size() == cards_.size() && lines_.size() % 2 == 0;
  if (!starts_with_number_ || lines_[0].cards != 1 || is_even_column) return false;
  if (const size_t cards = cards_.size() - 1; cards_[0] != cards) {
    fail(lines_[0].number, "the count is ", cards_[0], ", but the deck has ", counted(cards, "card"),
         cards < cards_[0] ? "; cards need a space between them" : "; a line of --- separates deals");
  }
  if (cards_[0] == 0) fail(lines_[0].number, "the deck has no cards");
  cards_.erase(cards_.begin());
  lines_.erase(lines_.begin());
  return true;
}

// A line such as `13579 24680`. The deal has no labels, so each word is a card.
void DealBuilder::refuse_packed_hands() const {
  size_t first = 0;
  for (const Line& line : lines_) {
    const std::string_view one = words_[first].text;
    const std::string_view other = words_[(first += line.cards) - 1].text;
    if (line.cards != 2 || one.size() < 3 || one.size() != other.size()) continue;
    if (!common::parse_whole_number(one) || !common::parse_whole_number(other)) continue;
    fail(line.number, excerpt(one), " and ", excerpt(other),
         " may be two hands; put a space between cards, or the count ", cards_.size(),
         " above the deck if each number is one card");
  }
}

// Several deals may have run together. So three or more lines of several cards must make one full deck. Even
// then they are refused if each block between blank or comment lines could be a deal, or each line could be a
// deck.
bool DealBuilder::may_be_several_deals(const InputRules& rules) const {
  if (lines_.size() < 2) return false;
  const bool has_many_rows =
      std::ranges::count_if(lines_, [](const Line& line) { return line.cards > 1; }) >= 3;
  if (has_many_rows && (rules.has_two_line_deals || !is_full_deck(cards_))) return true;
  const auto touches_next = [this](size_t i) {
    return i + 1 < lines_.size() && lines_[i].number + 1 == lines_[i + 1].number;
  };
  const std::span<const Rank> first = std::span(cards_).first(lines_[0].cards);
  std::span<const Rank> rest = cards_;
  bool blocks_are_deals = lines_.back().number - lines_[0].number >= lines_.size();
  bool lines_are_decks = true;
  for (size_t i = 0; i < lines_.size(); rest = rest.subspan(lines_[i++].cards)) {
    const std::span<const Rank> line = rest.first(lines_[i].cards);
    const bool can_be_dealt = line.size() >= 4 && line.size() % 2 == 0;
    blocks_are_deals &= can_be_dealt || touches_next(i) || (i > 0 && touches_next(i - 1));
    lines_are_decks = lines_are_decks && can_be_dealt &&
                      (i == 0 || is_full_deck(line) || in_order(line) == in_order(first));
  }
  // Two lines that make up one deck are its two hands.
  return (blocks_are_deals || lines_are_decks) && !(lines_.size() == 2 && is_full_deck(cards_));
}

size_t DealBuilder::split_deck(bool needs_multiple_of_four) {
  const uint64_t line = lines_[0].number;
  if (lines_.size() == 2 && lines_[0].cards != lines_[1].cards) {
    fail(line, "two lines of ", lines_[0].cards, " and ", lines_[1].cards,
         " cards are ambiguous: label them A: and B: if they are hands, or put a deck on one line");
  }
  if (cards_.size() % 2 != 0) {
    fail(line, "an odd deck of ", counted(cards_.size(), "card"), " cannot be split in half");
  }
  if (needs_multiple_of_four && cards_.size() % 4 != 0) {
    fail(line, "the deck has ", cards_.size(), " cards, which is no multiple of 4",
         cards_.size() == 10 ? "; --rules mccme plays the exercise that has the ten cards 0 to 9" : "");
  }
  return cards_.size() / 2;
}

// Puts A's hand first, and returns its size.
size_t DealBuilder::order_hands() {
  if (labels_.size() == 1) {
    fail(labels_[0].line, "the hand of ", player_names[1 - labels_[0].player], " is missing");
  }
  const size_t split = labels_[1].cards_before;
  if (split == 0 || split == cards_.size()) {
    const Label& label = labels_[split == 0 ? 0 : 1];
    fail(label.line, "the hand of ", player_names[label.player], " has no cards");
  }
  const std::span<const Rank> cards = cards_;
  if (labels_[0].is_implied && split > 4 && is_full_deck(cards.first(split)) &&
      is_full_deck(cards.subspan(split))) {
    fail(labels_[0].line, several_deals, ", or label them A: and B: if they are hands");
  }
  if (labels_[0].player == 0) return split;
  std::rotate(cards_.begin(), cards_.begin() + static_cast<std::ptrdiff_t>(split), cards_.end());
  return cards_.size() - split;
}

}  // namespace drunkard
