// A contest's results, written out. In each, names, words and standard error stay text.
#pragma once

#include "wordgrid/judge/standings.h"

namespace wordgrid {

// For a terminal of 100 columns.
std::string table_report(const Results& results);
std::string json_report(const Results& results);
std::string csv_report(const Results& results);
// One page that needs no other file and has no script.
std::string html_report(const Results& results);

}  // namespace wordgrid
