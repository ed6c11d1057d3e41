#include "wordgrid/input/dictionary/pattern.h"

#include "common/simd.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {
namespace {

constexpr std::string_view word_ends = "/[(#,;:|\"";

bool begins_with_any(std::string_view text, std::string_view signs) {
  return !text.empty() && std::ranges::find(signs, text[0]) != signs.end();
}

bool begins_with_digit(std::string_view text) {
  return !text.empty() && common::is_digit(static_cast<uint8_t>(text[0]));
}

// Whether a word may end before this text.
bool is_word_end(std::string_view rest) {
  return rest.empty() || begins_with_any(rest, word_ends) ||
         common::is_blank(common::first_character(rest).code);
}

// Removes the longest bare word that the text begins with. Empty if that has no letter.
ALWAYS_INLINE std::string_view take_bare_word(std::string_view& text) {
  constexpr std::u32string_view inner_signs = U"-'._’·‐‑\u00AD\u200C\u200D";
  const char* const start = text.data();
  bool has_letter = false;
  for (;;) {
    const size_t letters = letter_bytes<false>(text);
    text.remove_prefix(letters);
    has_letter |= letters > 0;
    if (text.empty() || text[0] == ' ') break;
    const char32_t code = common::first_character(text).code;
    if (capital_of(code) == 0 && std::ranges::find(inner_signs, code) == inner_signs.end()) break;
    has_letter |= capital_of(common::take_character(text)) != 0;
  }
  return {start, has_letter ? text.data() : start};
}

// Removes the text up to its next letter, and gives that letter; 0 at the end.
char16_t take_letter(std::string_view& text) {
  while (!text.empty()) {
    if (const char32_t code = common::take_character(text); capital_of(code) != 0) {
      return static_cast<char16_t>(code);
    }
  }
  return 0;
}

bool is_small(char16_t letter) { return capital_of(letter) != letter; }

bool is_in_capitals(std::string_view word) {
  for (char16_t letter = 0; (letter = take_letter(word)) != 0;) {
    if (is_small(letter)) return false;
  }
  return true;
}

// Case, accents and marks of stress aside.
bool is_same_word(std::string_view one, std::string_view other) {
  for (;;) {
    const char16_t first = capital_of(take_letter(one));
    const char16_t second = capital_of(take_letter(other));
    if (first != second && without_accents(first) != without_accents(second)) return false;
    if (first == 0) return true;
  }
}

// Whether the text could be an entry of the word's own list, and so is no translation, no tag, and not the
// same word with a stress mark.
bool is_like(std::string_view word, std::string_view text) {
  return is_bare_word(text) && are_written_alike(word, text) && !is_same_word(word, text);
}

// A capital that the word lacks begins a definition or affix flags: ворон Крупная птица, huis/Ca.
bool adds_capital(std::string_view word, std::string_view text) {
  const bool may_begin_with_capital = !is_small(take_letter(word));
  if (!is_small(take_letter(text)) && !may_begin_with_capital) return true;
  const bool is_rest_in_capitals = is_in_capitals(text);
  for (char16_t letter = 0; !is_rest_in_capitals && (letter = take_letter(text)) != 0;) {
    if (!is_small(letter)) return true;
  }
  return false;
}

// Such as `n.` or `n.куст`.
bool is_dotted_tag(std::string_view word) { return word.find('.') != std::string_view::npos; }

// For `Лог(г)ин`, but not for `cat[kæt]кот`; `rest` follows the first letters.
bool goes_on_after_bracket(std::string_view word, std::string_view rest) {
  if (!begins_with_any(rest, "([")) return false;
  rest.remove_prefix(std::min(rest.find_first_of(")]"), rest.size() - 1) + 1);
  const std::string_view end = take_bare_word(rest);
  return !end.empty() && script_of(end) == script_of(word) && !is_dotted_tag(end);
}

// For `кот,...`, `кот⇥...` and `кот/...`; `rest` follows the sign.
Entry entry_with_field(std::string_view word, Sign sign, std::string_view rest) {
  rest = common::trimmed(rest);
  const std::string_view second = take_headword(rest);
  if (sign == Sign::slash) {
    const bool is_pair = is_word_end(rest) && is_like(word, second) && !adds_capital(word, second);
    return is_pair ? Entry{Pattern::pair, word, sign, second} : Entry{Pattern::noted, word, sign};
  }
  if (!rest.empty() && !begins_with_any(rest, ",;|\t")) return {Pattern::noted, word, sign};
  return {is_like(word, second) ? Pattern::pair : Pattern::noted, word, sign, second};
}

// Such as 12,кот or 12⇥"кот".
bool is_numbered_row(std::string_view text) {
  const size_t end = text.find_first_of(",;|:\t");
  std::string_view rest = common::trimmed(text.substr(std::min(end, text.size() - 1) + 1));
  return is_figure(text.substr(0, end)) && !take_headword(rest).empty();
}

// For `кот учёный...`; `rest` follows the second word.
Pattern pattern_of_phrase(std::string_view word, std::string_view rest) {
  if (rest.starts_with('/') || rest.find('\t') != std::string_view::npos) return Pattern::noted_phrase;
  for (std::string_view next; !(next = take_word(rest, ",;|")).empty();) {
    if (!is_bare_word(next)) return is_figure(next) ? Pattern::noted_phrase : Pattern::glossed;
    if (script_of(next) != script_of(word) || (is_in_capitals(word) && !is_in_capitals(next))) {
      return Pattern::noted_phrase;
    }
  }
  return Pattern::phrase;
}

// For `кот ...`; `rest` follows the space.
Entry entry_with_text(std::string_view word, std::string_view rest) {
  const std::string_view second = take_bare_word(rest);
  if (second.empty()) return {Pattern::noted, word};
  if (!is_word_end(rest) || !is_like(word, second) || is_dotted_tag(second)) {
    return {Pattern::noted, word, Sign::space};
  }
  const Pattern pattern = pattern_of_phrase(word, rest);
  if (pattern == Pattern::glossed && adds_capital(word, second)) return {Pattern::noted, word, Sign::space};
  return {pattern, word, Sign::space, second};
}

}  // namespace

bool is_bare_word(std::string_view text) {
  return !(text.starts_with('\'') && text.ends_with('\'')) && !take_bare_word(text).empty() && text.empty();
}

bool is_figure(std::string_view text) {
  if (text.empty() || text[0] < '+' || text[0] > '9') return false;
  bool has_digit = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    has_digit |= begins_with_digit(text);
    if (!begins_with_digit(text) && !begins_with_any(text, ".,+-eE%): \u00A0")) return false;
  }
  return has_digit;
}

bool is_filler(std::string_view line) {
  if (!line.empty() && line[0] != 's' && is_within_word<true>(static_cast<uint8_t>(line[0]))) return false;
  return line.starts_with('#') || line.starts_with("sep=") || is_fence(line) || take_word(line, ",;").empty();
}

Script script_of(std::string_view word) {
  const char16_t letter = take_letter(word);
  return is_cyrillic(letter)               ? Script::cyrillic
         : letter != 0 && is_latin(letter) ? Script::latin
                                           : Script::other;
}

bool are_written_alike(std::string_view one, std::string_view other) {
  return script_of(one) == script_of(other) && is_in_capitals(one) == is_in_capitals(other);
}

std::string_view take_headword(std::string_view& text) {
  if (begins_with_digit(text)) {
    const size_t digits = text.find_first_not_of("0123456789-");
    if (digits < text.size() && text[digits] == '/') text.remove_prefix(digits + 1);
  }
  if (text.starts_with('"')) {
    text.remove_prefix(1);
    const std::string_view word = take_bare_word(text);
    if (!text.starts_with('"')) return {};
    text.remove_prefix(1);
    return word;
  }
  const std::string_view word = take_bare_word(text);
  return word.starts_with('\'') && word.ends_with('\'') ? word.substr(1, word.size() - 2) : word;
}

Entry entry_in(std::string_view text) {
  const bool is_quoted = text.starts_with('"');
  if (begins_with_digit(text) && is_numbered_row(text)) return {Pattern::numbered};
  const std::string_view word = take_headword(text);
  if (word.empty()) return {is_quoted && text.starts_with(' ') ? Pattern::noted_phrase : Pattern::wordless};
  if (std::ranges::all_of(text, [](char byte) { return byte == ',' || byte == ';' || byte == ' '; })) {
    return {Pattern::bare, word};
  }
  if (!is_word_end(text) || goes_on_after_bracket(word, text)) return {Pattern::wordless};

  const std::string_view rest = common::trimmed(text.substr(text[0] == ' '));
  const std::string_view gap(text.data(), rest.data());
  if (std::ranges::count(gap, '\t') > 0) return entry_with_field(word, Sign::tab, rest);
  if (begins_with_any(rest, ",;|/")) {
    return entry_with_field(word, rest[0] == '/' ? Sign::slash : Sign::delimiter, rest.substr(1));
  }
  return gap.empty() ? Entry{Pattern::noted, word} : entry_with_text(word, rest);
}

Entry entry_after_words(std::string_view line, size_t words) {
  std::string_view rest = line;
  for (size_t i = 0; i < words; ++i) take_word(rest);
  return rest.empty() && is_bare_word(line) ? Entry{Pattern::misplaced} : entry_in(common::trimmed(rest));
}

Entry entry_in(const Fields& row, size_t column, bool is_column_in_doubt) {
  if (column >= row.size()) {
    return {row.size() == 1 && is_bare_word(row[0]) ? Pattern::misplaced : Pattern::wordless};
  }
  Entry entry = entry_in(row[column]);
  // A row that lacks the delimiter counts with the other rows of its table all the same.
  if (row.size() == 1 && entry.pattern == Pattern::noted) entry.sign = Sign::column;
  if (row.size() == 1) return entry;
  if (entry.pattern == Pattern::phrase || entry.pattern == Pattern::glossed) {
    entry.pattern = Pattern::noted_phrase;
  }
  if (entry.pattern != Pattern::bare) return entry;
  for (size_t i = column + 1; is_column_in_doubt && i < row.size(); ++i) {
    if (row[i].empty()) continue;
    entry.sign = Sign::column;
    if (is_figure(row[i])) continue;
    return is_like(entry.word, row[i]) ? Entry{Pattern::pair, entry.word, Sign::column, row[i]} : entry;
  }
  return entry;
}

std::string_view first_word_in(std::string_view line) {
  if (line.starts_with(';')) return {};  // Some lists mark their comments so.
  std::string_view token;
  do {
    token = take_word(line, word_ends);
    token.remove_prefix(std::min(token.find_first_not_of("*+~"), token.size()));
  } while (is_figure(token) || (token.empty() && !line.empty()));
  const std::string_view word = take_headword(token);
  return token.empty() || begins_with_digit(token) ? word : std::string_view();
}

}  // namespace wordgrid
