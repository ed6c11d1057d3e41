#include "drunkard/input/deal_parser.h"

#include "common/simd.h"
#include "drunkard/input/deal_builder.h"

namespace drunkard {
namespace {

// Room for the most cards, each of 20 digits and a suit, in quotes and on a line of its own.
constexpr size_t longest_deal = size_t{4} << 20;

constexpr bool is_separator(char32_t code) { return common::is_blank(code) || code == ',' || code == ';'; }
// Each of these is a word by itself.
constexpr bool is_sign(char32_t code) { return code == ':' || code == '=' || code == '[' || code == ']'; }

bool is_dashes(std::string_view word) {
  return word.starts_with("---") && word.find_first_not_of('-') == std::string_view::npos;
}

std::string in_small_letters(std::string_view text) {
  std::string small(text);
  for (char& byte : small) {
    if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
  }
  return small;
}

bool is_word_for_player(std::string_view text) {
  return in_small_letters(text) == "player" || text == "Игрок" || text == "игрок" || text == "ИГРОК";
}

// The name has no spaces: `A`, `one` or `Player1`.
std::optional<uint8_t> player_named(std::string_view name) {
  const std::string small = in_small_letters(name);
  const bool is_numbered = is_word_for_player(name.substr(0, name.size() - 1));
  if (small == "a" || small == "one" || (is_numbered && name.back() == '1')) return 0;
  if (small == "b" || small == "two" || (is_numbered && name.back() == '2')) return 1;
  return std::nullopt;
}

}  // namespace

std::optional<WrittenDeal> DealParser::parse_next() {
  text_.clear();
  text_.reserve(longest_deal);
  words_.clear();
  for (; !read_line() || words_.empty(); ++line_) {
    cursor_.skip_rest_of_line();
    if (!cursor_.take('\n')) break;
  }
  if (words_.empty()) return std::nullopt;
  const bool has_known_form = rewrite_published_form(words_, rules_.takes_codeforces_file);
  return DealBuilder(reader_, words_).finish(has_known_form, rules_);
}

// Adds the words up to the line's end or comment. Returns whether the line is one that separates deals.
bool DealParser::read_line() {
  const size_t start = text_.size();
  for (char32_t code = cursor_.peek(); code != '\n' && code != '#' && code != common::end_of_text;
       code = cursor_.peek()) {
    // The buffer's padding ends it as a NUL would.
    const char* const bytes = cursor_.buffered().text().data();
    const size_t size = std::strcspn(bytes, "\n\r#");
    if (text_.size() + size > longest_deal) {
      cursor_.fail_at(line_, "a deal of over 4 MiB, or more than 100,000 cards, which are the limits");
    }
    text_.append(bytes, size);
    cursor_.skip(size);
  }
  const size_t earlier_words = words_.size();
  const std::string_view line = std::string_view(text_).substr(start);
  split_line(line);
  if (line.find("---") != std::string_view::npos &&
      std::ranges::any_of(std::span(words_).subspan(earlier_words), is_dashes, &DealWord::text)) {
    if (words_.size() > earlier_words + 1) cursor_.fail_at(line_, "--- must be alone on its line");
    words_.pop_back();
    text_.resize(start);
    return true;
  }
  if (words_.size() == earlier_words) text_.resize(start);
  return false;
}

void DealParser::split_line(std::string_view text) {
  const char* word = text.data();
  while (!text.empty()) {
    const char* const here = text.data();
    const char32_t code = common::take_character(text);
    if (common::is_digit(code) || (!is_separator(code) && !is_sign(code))) continue;
    add_word({word, here});
    word = text.data();
    if (code == ':' || code == '=') name_hand(*here);
    if (code == '[' || code == ']') add_word({here, 1});
  }
  add_word({word, text.data()});
}

ALWAYS_INLINE void DealParser::add_word(std::string_view text) {
  if (text.empty()) return;
  // A few words may be counts, labels and brackets.
  if (words_.size() > most_cards + 16) {
    cursor_.fail_at(line_, "more than 100,000 cards in a deal, which is the limit");
  }
  DealWord& word = words_.emplace_back();
  word.text = text;
  word.line = line_;
}

// Makes a label of the name before a colon or an equals sign. Any other name may stand before "= [".
void DealParser::name_hand(char sign) {
  const auto has_word = [this] {
    return !words_.empty() && words_.back().line == line_ && !words_.back().player;
  };
  const auto take_word = [this] {
    const std::string_view text = words_.back().text;
    words_.pop_back();
    return text;
  };
  std::string name(has_word() ? take_word() : "");
  if (has_word() && is_word_for_player(words_.back().text)) name.insert(0, take_word());
  if (const std::optional<uint8_t> player = player_named(name)) {
    words_.push_back({player_names[*player], line_, player});
  } else if (sign == '=' && !name.empty() && !common::is_digit(common::first_character(name).code)) {
    add_word("=");
  } else {
    cursor_.fail_at(line_, "unknown label ", common::excerpt(name + sign),
                    "; use Latin A: and B:, or Player 1: and Player 2:");
  }
}

}  // namespace drunkard
