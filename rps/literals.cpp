#include "rps/literals.h"

#include <algorithm>

#include "common/text/numbers.h"

namespace rps {
namespace {

using common::describe;
using common::end_of_text;
using common::Place;
using common::TextCursor;

struct Quotes {
  std::u32string_view opening;
  std::u32string_view closing;
  bool takes_all_escapes;
};

// Editors that curl quotes sometimes curl them the wrong way, so either of a pair may open or close.
constexpr Quotes all_quotes[] = {{U"\"", U"\"", true},
                                 {U"'", U"'", false},
                                 {U"“”", U"“”", true},
                                 {U"‘’", U"‘’", false},
                                 {U"«", U"»", true}};

constexpr bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

const Quotes* quotes_opened_by(char32_t code) {
  const Quotes* const found = std::ranges::find_if(
      all_quotes, [code](const Quotes& quotes) { return is_among(code, quotes.opening); });
  return found == std::end(all_quotes) ? nullptr : found;
}

bool is_space(char32_t code) { return code == '\n' || common::is_blank(code); }

// Whether the cursor is at the start of a line that has the word, and then one of `endings` or nothing.
bool line_starts_with(TextCursor& cursor, std::string_view word, std::string_view endings) {
  const std::string_view ahead = cursor.lookahead(word.size() + 1);
  return ahead.starts_with(word) && cursor.place().column == 1 &&
         (ahead.size() == word.size() || endings.find(ahead.back()) != std::string_view::npos);
}

void skip_block_comment(TextCursor& cursor) {
  const Place start = cursor.place();
  do {
    cursor.skip_rest_of_line();
    if (!cursor.take('\n')) cursor.fail_at(start, "=begin has no =end");
  } while (!line_starts_with(cursor, "=end", " \t\r\n"));
  cursor.skip_rest_of_line();
}

// Builds the text of one literal, within the limit.
class LiteralReader {
 public:
  explicit LiteralReader(TextCursor& cursor) : cursor_(cursor), start_(cursor.place()) {}

  std::string read_quoted(const Quotes& quotes) {
    cursor_.advance();
    while (true) {
      const char32_t code = cursor_.peek();
      if (code == '\n' || code == end_of_text) cursor_.fail_at(start_, "string is not closed on its line");
      if (is_among(code, quotes.closing)) {
        cursor_.advance();
        const bool apostrophe = code == U'’' && is_word_character(cursor_.peek());  // As in ‘O’Brien’.
        if (!apostrophe) return std::move(text_);
        append(code);
      } else if (code != '\\') {
        copy_character();
      } else if (quotes.takes_all_escapes) {
        read_escape();
      } else {
        cursor_.advance();
        after_backslash(is_among(cursor_.peek(), U"\\'") || is_among(cursor_.peek(), quotes.closing));
      }
    }
  }

  std::string read_bare(std::u32string_view also) {
    while (is_word_character(cursor_.peek()) || is_among(cursor_.peek(), also)) copy_character();
    return std::move(text_);
  }

  // As in Ruby, brackets inside a word list are text as long as they balance.
  std::string read_listed_word(char32_t open, char32_t close, size_t& depth) {
    for (char32_t code = cursor_.peek(); !is_space(code) && code != end_of_text; code = cursor_.peek()) {
      if (code == close && depth == 0) break;
      if (code == open) ++depth;
      if (code == close) --depth;
      if (!cursor_.take('\\')) {
        copy_character();
        continue;
      }
      const char32_t next = cursor_.peek();
      after_backslash(next == open || next == close || next == '\\' || common::is_blank(next));
    }
    return std::move(text_);
  }

 private:
  void check_size() const {
    // The limit is on the file's own bytes, and 8-bit text grows as it is decoded.
    if (text_.size() > longest_name && (!cursor_.is_eight_bit() || characters_ > longest_name)) {
      cursor_.fail_at(start_, "text is longer than 64 KiB, which is the limit");
    }
  }

  void append(char32_t code) {
    common::append_utf8(text_, code);
    ++characters_;
    check_size();
  }

  // Keeps a bad byte as it is, so that it can be refused if it is in the winner's name.
  void copy_character() {
    const std::string_view rest = cursor_.buffered().text();
    text_ += rest.substr(0, common::first_character(rest).size);
    cursor_.advance();
    ++characters_;
    check_size();
  }

  // Outside double quotes, a backslash that escapes nothing stands for itself.
  void after_backslash(bool escapes_next) { escapes_next ? copy_character() : append('\\'); }

  void read_escape() {
    constexpr std::u32string_view letters = U"\"\\/bfnrtes";
    constexpr std::u32string_view meanings = U"\"\\/\b\f\n\r\t\x1b ";
    const Place place = cursor_.place();
    cursor_.advance();
    const char32_t letter = cursor_.peek();
    if (letter == '\n' || letter == end_of_text) return;
    cursor_.advance();
    if (is_among(letter, letters)) return append(meanings[letters.find(letter)]);
    if (is_among(letter, U"'#“”«»")) return append(letter);
    if (letter != 'u') cursor_.fail_at(place, "unknown escape: a backslash before ", describe(letter));

    if (!cursor_.take('{')) {
      char32_t code = read_hex(4, 4, place);
      if (common::is_high_surrogate(code) && cursor_.take('\\') && cursor_.take('u')) {
        const char32_t low = read_hex(4, 4, place);
        if (common::is_low_surrogate(low)) code = common::join_surrogates(code, low);
      }
      return append_escaped(code, place);
    }
    while (!cursor_.take('}')) {
      if (!cursor_.take(' ') && !cursor_.take('\t')) append_escaped(read_hex(1, 6, place), place);
    }
  }

  char32_t read_hex(int fewest, int most, Place place) {
    const auto digit = [this] {
      return cursor_.peek() < 128 ? common::hex_value(static_cast<char>(cursor_.peek())) : 16;
    };
    char32_t code = 0;
    int count = 0;
    for (; count < most && digit() < 16; ++count, cursor_.advance()) code = 16 * code + digit();
    if (count < fewest || (count == 6 && digit() < 16)) {
      cursor_.fail_at(place, "\\u takes four hex digits, or up to six in braces");
    }
    return code;
  }

  void append_escaped(char32_t code, Place place) {
    if (common::is_surrogate(code) || code >= common::bad_byte) {
      cursor_.fail_at(place, "this \\u escape is no character");
    }
    append(code);
  }

  TextCursor& cursor_;
  Place start_;
  std::string text_;
  size_t characters_ = 0;
};

}  // namespace

void skip_space_and_comments(TextCursor& cursor) {
  while (true) {
    const char32_t code = cursor.peek();
    if (is_space(code)) {
      cursor.advance();
    } else if (code == '#') {
      cursor.skip_rest_of_line();
    } else if (code == '=' && line_starts_with(cursor, "=begin", " \t\r\n")) {
      skip_block_comment(cursor);
    } else if (code == '_' && line_starts_with(cursor, "__END__", "\r\n")) {
      while (cursor.peek() != end_of_text) cursor.advance();
    } else {
      return;
    }
  }
}

bool is_word_character(char32_t code) {
  if (code < 0x80) {
    return common::is_digit(code) || code == '_' || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
  }
  const bool punctuation = code < 0xC0 || (code >= 0x2000 && code < 0x3040);
  return !punctuation && !common::is_blank(code) && code < common::bad_byte;
}

bool starts_literal(char32_t code) {
  return quotes_opened_by(code) != nullptr || is_word_character(code) || is_among(code, U":+-");
}

Literal read_literal(TextCursor& cursor) {
  assert(starts_literal(cursor.peek()));
  LiteralReader reader(cursor);
  const bool symbol = cursor.take(':');
  if (const Quotes* const quotes = quotes_opened_by(cursor.peek())) {
    return {reader.read_quoted(*quotes), true};
  }
  if (symbol && !is_word_character(cursor.peek())) {
    cursor.fail_at(cursor.place(), "expected a symbol's name, found ", describe(cursor.peek()));
  }
  return {reader.read_bare(symbol ? U"?!" : U"+-."), symbol};
}

std::vector<std::string> read_word_list(TextCursor& cursor, bool is_player) {
  const Place start = cursor.place();
  cursor.advance();
  const char32_t open = cursor.take('w') ? cursor.peek() : 0;
  if (open != '[' && open != '(') cursor.fail_at(start, "expected %w[ or %w(");
  cursor.advance();
  const char32_t close = open == '[' ? ']' : ')';
  std::vector<std::string> words;
  for (size_t depth = 0;;) {
    while (is_space(cursor.peek())) cursor.advance();
    if (depth == 0 && cursor.take(close)) return words;
    if (cursor.peek() == end_of_text) cursor.fail_at(start, "word list is not closed");
    if (words.size() == 2 && is_player) cursor.fail_at(cursor.place(), third_field_message);
    std::string word = LiteralReader(cursor).read_listed_word(open, close, depth);
    if (is_player) words.push_back(std::move(word));
  }
}

}  // namespace rps
