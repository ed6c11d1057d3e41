#include "drunkard/input/deal_forms.h"

#include <algorithm>
#include <utility>

#include "common/text/numbers.h"
#include "common/utf8.h"
#include "drunkard/card_names.h"

namespace drunkard {
namespace {

bool is_label(const DealWord& word) { return word.player.has_value(); }

std::optional<uint64_t> number_in(const DealWord& word) {
  return is_label(word) ? std::nullopt : common::parse_whole_number(word.text);
}

bool starts_line(const DealWords& words, size_t i) {
  return i == 0 || i == words.size() || words[i - 1].line != words[i].line;
}

std::string_view without_quotes(std::string_view text) {
  const bool is_quoted = text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

// [9, 4, 7, 2] or deck = ["K", "7"]. Two lists are two hands.
bool read_lists(DealWords& words) {
  if (words.back().text != "]") return false;
  DealWords plain;
  // Where each list starts; those that start together count once.
  std::vector<size_t> starts;
  int depth = 0;
  for (size_t i = 0; i < words.size() && depth >= 0; ++i) {
    const auto& [text, line, player] = words[i];
    if (text == "[" || text == "]") {
      depth += text == "[" ? 1 : -1;
      if (text == "[" && (starts.empty() || starts.back() != plain.size())) starts.push_back(plain.size());
    } else if (text != "=" || words[i + 1].text != "[") {
      plain.push_back({without_quotes(text), line, player});
    }
  }
  if (starts.size() > 2 || depth != 0 || plain.empty()) return false;
  if (starts.size() == 2 && std::ranges::none_of(plain, is_label)) {
    if (starts[0] != 0) return false;
    plain.insert(plain.begin() + static_cast<std::ptrdiff_t>(starts[1]), {"", words.back().line, 1});
    plain.insert(plain.begin(), {"", words.front().line, 0});
  }
  words = std::move(plain);
  return true;
}

// Where B's count is, if the words from `first` on are a count and so many cards, twice over; otherwise 0.
size_t second_count(const DealWords& words, size_t first) {
  const uint64_t cards = first < words.size() ? number_in(words[first]).value_or(0) : 0;
  if (cards == 0 || cards >= words.size() - first - 1 || std::ranges::any_of(words, is_label)) return 0;
  const size_t second = first + 1 + static_cast<size_t>(cards);
  return second + 1 < words.size() && number_in(words[second]) == words.size() - second - 1 ? second : 0;
}

// Each count is alone on its line, and the cards have suits.
bool read_codingame(DealWords& words) {
  const size_t second = starts_line(words, 1) ? second_count(words, 0) : 0;
  if (second == 0 || !starts_line(words, second) || !starts_line(words, second + 1)) return false;
  for (size_t i = 1; i < words.size(); ++i) {
    const std::optional<WrittenCard> card = parse_card(words[i].text);
    if (i != second && !(card && card->suit)) return false;
  }
  words[0].player = 0;
  words[second].player = 1;
  return true;
}

// The number of cards, and then a line for each hand that begins with its count.
bool read_codeforces(DealWords& words) {
  const size_t second = second_count(words, 1);
  if (second == 0 || number_in(words[0]) != words.size() - 3) return false;
  for (size_t i = 1; i < words.size(); ++i) {
    if (starts_line(words, i) != (i == 1 || i == second)) return false;
  }
  words[1].player = 0;
  words[second].player = 1;
  words.erase(words.begin());
  return true;
}

// Empty unless each character is a card. A 10 could be one card or two, and so is refused.
DealWords unpacked(const DealWord& word) {
  DealWords cards;
  for (std::string_view rest = word.text; !rest.empty();) {
    if (rest.starts_with("10")) return {};
    cards.push_back({rest.substr(0, common::first_character(rest).size), word.line});
    common::take_character(rest);
    if (!parse_card(cards.back().text)) return {};
  }
  return cards;
}

// One word is a deck and two are hands, such as K72T and 9853. Digits alone would be one card, so a word must
// have a face.
bool read_packed(DealWords& words) {
  const auto is_packed = [](const DealWord& word) {
    return !is_label(word) && !parse_card(word.text) && !unpacked(word).empty();
  };
  if (words.size() > 4 || std::ranges::none_of(words, is_packed)) return false;
  size_t later_cards = 0;
  for (size_t i = 1; i < words.size(); ++i) later_cards += unpacked(words[i]).size();
  const bool has_labels = std::ranges::any_of(words, is_label);
  const size_t first = !has_labels && starts_line(words, 1) && number_in(words[0]) == later_cards ? 1 : 0;
  if (!has_labels && words.size() - first > 2) return false;
  DealWords plain;
  for (size_t i = first; i < words.size(); ++i) {
    const DealWords cards = is_label(words[i]) ? DealWords{words[i]} : unpacked(words[i]);
    if (cards.empty()) return false;
    if (!has_labels && words.size() - first == 2) plain.push_back({"", words[i].line, i > first});
    plain.insert(plain.end(), cards.begin(), cards.end());
  }
  words = std::move(plain);
  return true;
}

}  // namespace

bool rewrite_published_form(DealWords& words, bool with_codeforces) {
  assert(!words.empty());
  return read_lists(words) || read_codingame(words) || read_packed(words) ||
         (with_codeforces && read_codeforces(words));
}

}  // namespace drunkard
