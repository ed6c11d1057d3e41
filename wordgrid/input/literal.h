// The third of three readers: lists and objects as JSON, Python, JavaScript and C write them.
#pragma once

#include "wordgrid/input/lines.h"

namespace wordgrid {

constexpr bool opens(char byte) { return byte == '[' || byte == '{' || byte == '('; }
constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }

// The text without the space, comments and Markdown fence that it begins with.
std::string_view after_space(std::string_view text);

// The text from the opening bracket of its list or object, which may follow comments, a Markdown fence and an
// assignment such as `const words =`. Empty if it begins with anything else.
std::string_view literal_in(std::string_view text);

// Both parts are as they are written, so a string has its quotes. The key is empty unless a colon follows it.
struct Item {
  std::string_view key;
  // Of a list or an object, only the opening bracket.
  std::string_view value;

  bool is_string() const { return is_quote(value[0]); }
  bool is_nested() const { return opens(value[0]); }
};

// What a string or a bare word stands for. The result may lie in `room`. An escape that does not stand for a
// letter is left as it is.
std::string_view text_of(std::string_view token, std::string& room);

// Goes through a text once, with no recursion. It throws a Fault for a missing comma, quote or bracket.
class LiteralReader {
 public:
  // The text begins with an opening bracket, and the reader starts inside it. But the values of a series, as
  // in JSON Lines, are read as if one list were around them.
  explicit LiteralReader(std::string_view text, bool is_series = false);
  // Whether the first line is a whole list or object, and the next begins another.
  static bool begins_series(std::string_view text);

  // Gives the next item, and enters it if it is nested. At a closing bracket, leaves and returns false.
  bool next(Item& item);
  // Passes the rest of the innermost list or object. Returns how many items that was.
  size_t leave();
  // The next item as a row: alone, or if it is nested followed by its own first items. Empty at the end.
  const std::vector<Item>& next_row(size_t most);

  bool is_inside() const { return depth_ > 0; }
  // The end of what has been read, and what follows that without any space or comments before it.
  const char* passed() const { return rest_.data(); }
  std::string_view rest();

 private:
  char peek();
  std::string_view take_token();

  std::string_view rest_;
  NextByte feed_;
  NextByte return_;
  bool is_series_;
  size_t depth_ = 1;
  bool is_after_item_ = false;
  std::vector<Item> row_;
};

}  // namespace wordgrid
