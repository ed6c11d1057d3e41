// The pieces of JSON and Ruby that stand between brackets: strings, symbols, bare words, space and comments.
#pragma once

#include <string>
#include <vector>

#include "common/text/text_cursor.h"

namespace rps {

inline constexpr size_t longest_name = size_t{64} * 1024;
inline constexpr std::string_view third_field_message =
    "a player is [name, strategy], but here is a third field";

struct Literal {
  std::string text;
  // A string or a symbol, as opposed to a bare word such as 5 or nil.
  bool is_text = false;

  std::string shown() const {
    const std::string quoted = common::excerpt(text);
    return is_text ? quoted : quoted.substr(1, quoted.size() - 2);
  }
};

void skip_space_and_comments(common::TextCursor& cursor);

// A letter of any alphabet, a digit or an underscore.
bool is_word_character(char32_t code);

bool starts_literal(char32_t code);
Literal read_literal(common::TextCursor& cursor);

// Reads %w[...] or %w(...). Returns the words only of a player, who may have two at most.
std::vector<std::string> read_word_list(common::TextCursor& cursor, bool is_player);

}  // namespace rps
