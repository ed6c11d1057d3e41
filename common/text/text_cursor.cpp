#include "common/text/text_cursor.h"

#include <utility>

#include "common/text/counting.h"

namespace common {

char32_t TextCursor::peek_with_refill() {
  if (lookahead(1).empty()) return end_of_text;
  if (rest_[0] == '\0') fail_at(place(), "NUL character; is this a binary file, or UTF-16 without a BOM?");
  if (rest_[0] == '\r') return '\n';
  return first_character(lookahead(is_ascii(rest_[0]) ? 1 : longest_character)).code;
}

void TextCursor::skip_rest_of_line() {
  while (peek() != '\n' && peek() != end_of_text) advance();
}

std::string_view TextCursor::lookahead(size_t size) {
  for (bool more = true; more && rest_.size() < size;) {
    if (before_refill) before_refill();
    place();  // Brings `latest_` up to the cursor.
    const size_t used = std::exchange(latest_.bytes, 0);
    at_block_start_ = latest_;
    dropped_ += used;
    more = reader_.refill(used);
    rest_ = reader_.text();
  }
  return rest_.substr(0, size);
}

Place TextCursor::place_of(uint64_t offset) {
  assert(offset >= dropped_ && offset - dropped_ <= reader_.text().size());
  const auto target = static_cast<size_t>(offset - dropped_);
  if (target < latest_.bytes) latest_ = at_block_start_;
  std::string_view passed = reader_.text().substr(latest_.bytes, target - latest_.bytes);
  if (passed.empty()) return latest_.place;

  const size_t breaks = count_line_breaks(passed);
  latest_.place.line += breaks - (latest_.after_return && passed[0] == '\n');
  latest_.after_return = passed.back() == '\r';
  latest_.bytes = target;
  if (breaks > 0) {
    passed.remove_prefix(whole_lines_size(passed));
    latest_.place.column = 1;
  }
  latest_.place.column += count_characters(passed);
  return latest_.place;
}

std::string describe(char32_t code) {
  if (code == end_of_text) return "the end of the file";
  if (code == bad_byte) return "a byte that is not UTF-8";
  return code == '"' ? "a double quote" : excerpt(to_utf8(code));
}

}  // namespace common
