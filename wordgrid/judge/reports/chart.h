// A grid's chart of score against time, in SVG.
#pragma once

#include "wordgrid/judge/standings.h"

namespace wordgrid {

std::string chart_of(const Results& results, size_t grid);

// A sample of the line that the entrant in that row of the standings has in every chart.
std::string legend_of(size_t row);

}  // namespace wordgrid
