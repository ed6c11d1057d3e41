// The second of three readers: rows whose fields are parted by a delimiter and may be quoted, as in CSV.
#pragma once

#include "wordgrid/input/lines.h"

namespace wordgrid {

// Reads the next row's first fields, trimmed and without their quotes. Returns false, having taken nothing,
// if a quote does not close within the text. A field of several lines is given by its first, with the quote,
// and so is no word. Throws a Fault if one closes on a later line, but in mid-field.
bool take_delimited_row(LineReader& lines, std::string_view delimiter, Fields& fields,
                        size_t most = SIZE_MAX);

// For a row of one line. Empty if a quote does not close.
Fields fields_of(std::string_view line, std::string_view delimiter, size_t most = SIZE_MAX);

Fault unclosed_quote(std::string_view row);

}  // namespace wordgrid
