// The second of three readers: rows whose fields are parted by a delimiter and may be quoted, as in CSV.
#pragma once

#include "wordgrid/input/lines.h"

namespace wordgrid {

// Reads the next row's first fields, trimmed and without their quotes. Returns false, having taken nothing,
// if a quote never closes, or closes in mid-field on a later line. A field of several lines is given as its
// first line with the opening quote, so that it is never taken for a word.
bool take_delimited_row(LineReader& lines, std::string_view delimiter, Fields& fields,
                        size_t most = SIZE_MAX);

// For a row of one line. Empty if a quote does not close.
Fields fields_of(std::string_view line, std::string_view delimiter, size_t most = SIZE_MAX);

}  // namespace wordgrid
