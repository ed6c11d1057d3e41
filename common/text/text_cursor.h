// Reads a puzzle one character at a time. Lines and columns are counted only when somebody asks for them.
#pragma once

#include <functional>
#include <string_view>

#include "common/text/lines.h"
#include "common/text/text_reader.h"

namespace common {

inline constexpr char32_t end_of_text = bad_byte + 1;

class TextCursor {
 public:
  explicit TextCursor(TextReader& reader) : reader_(reader), rest_(reader.text()) {}

  // Every kind of line end reads as '\n'. A NUL character is refused.
  char32_t peek() {
    if (rest_.size() >= longest_character) {
      const char32_t code = first_character(rest_).code;
      if (code >= ' ') return code;
    }
    return peek_with_refill();
  }

  // Moves past the character that `peek` has just returned.
  void advance() {
    if (rest_.empty()) return;
    if (rest_[0] == '\r' && lookahead(2) == "\r\n") skip(1);
    take_character(rest_);
  }

  // Moves past `expected` if it comes next.
  bool take(char32_t expected) {
    if (peek() != expected) return false;
    advance();
    return true;
  }

  // Stops before the line's end.
  void skip_rest_of_line();

  // The next `size` bytes, or fewer at the end of the text.
  std::string_view lookahead(size_t size);

  // For fast paths: the bytes read so far but not yet passed.
  PaddedView buffered() const { return reader_.padded().after(reader_.text().size() - rest_.size()); }
  void skip(size_t bytes) {
    assert(bytes <= rest_.size());
    rest_.remove_prefix(bytes);
  }

  // Bytes passed since the start of the text.
  uint64_t offset() const { return dropped_ + reader_.text().size() - rest_.size(); }
  // For an offset that is still in the buffer; see `before_refill`. Cheapest when offsets come in order.
  Place place_of(uint64_t offset);
  Place place() { return place_of(offset()); }
  const std::string& name() const { return reader_.name(); }

  bool is_eight_bit() const { return reader_.code_page() != nullptr; }

  // `where` is a Place or a line number.
  template <class Where, class... Parts>
  [[noreturn]] void fail_at(Where where, const Parts&... parts) const {
    throw Failure(exit_bad_input, name(), ":", where, ": ", parts...);
  }

  // Called before the text behind the cursor is dropped: the last chance to turn offsets into places.
  std::function<void()> before_refill;

 private:
  static constexpr size_t longest_character = 4;

  // The place that lies so many bytes into the buffer.
  struct Mark {
    size_t bytes = 0;
    Place place;
    bool after_return = false;
  };

  char32_t peek_with_refill();

  TextReader& reader_;
  std::string_view rest_;
  uint64_t dropped_ = 0;
  Mark at_block_start_;
  Mark latest_;
};

// Names a character in a message.
std::string describe(char32_t code);

}  // namespace common
