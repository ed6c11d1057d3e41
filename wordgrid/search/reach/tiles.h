// The part that tiles play in reach sets. It costs a lookup for each length of tile that could end at a
// letter, and a test for each cell of a tile that does. Choices cost two operations on sets.
#pragma once

#include "wordgrid/search/reach/reach_sets.h"

namespace wordgrid {

// Empty for a grid without tiles.
ReachSets::TileStep tile_step_for(const Grid& grid, bool avx2);

}  // namespace wordgrid
