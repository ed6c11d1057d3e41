// Cutting text into fields and quoted strings, for grids and dictionaries alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text/lines.h"
#include "common/utf8.h"

namespace wordgrid {

using Fields = std::vector<std::string_view>;

// The pieces between runs of blanks, line breaks and the characters in `also`.
Fields words_of(std::string_view text, std::string_view also = "");

// Splits a line of CSV into trimmed fields without their quotes. Returns whether it ends inside quotes, and
// `in_quotes` says whether it begins so.
bool split_fields(std::string_view line, std::string_view delimiter, Fields& fields, bool in_quotes = false);

// Where the string ends that `text` begins with, past its closing quote; 0 if it is not closed.
size_t quoted_size(std::string_view text);

// What a string of JSON or Python stands for. An escape that is no letter's becomes U+FFFD.
std::string unquoted(std::string_view quoted);

}  // namespace wordgrid
