#include "wordgrid/search/reach/reach_sets.h"

namespace wordgrid {

ReachSets::ReachSets(const Grid& grid, Pacer& pacer)
    : grid_(grid), pacer_(pacer), letters_(grid), clusters_(grid) {
  for (const Cell cell : letters_.long_tiles.members()) tiles_.add(grid.letters_at(cell), cell);
}

size_t ReachSets::follow(WordView word) {
  for (size_t i = 0; i < std::min(word.size(), tuning::longest_reach); ++i) {
    if (i == word_.size() || word_[i] != word[i]) {
      word_.resize(i);
      append(word[i]);
    }
    if (prefixes_[i + 1].ends.empty() && prefixes_[i + 1].open_tiles.empty()) return i + 1;
  }
  return 0;
}

void ReachSets::append(Letter letter) {
  word_ += letter;
  const size_t length = word_.size();
  while (prefixes_.size() <= length) prefixes_.push_back({letters_.none, letters_.none});
  Prefix& before = prefixes_[length - 1];
  if (!std::exchange(before.has_onward, true)) before.onward.assign_neighbours(before.ends);
  const CellSet& cells = letters_.with(letter);
  prefixes_[length].ends.assign_common(length == 1 ? cells : before.onward, cells);
  prefixes_[length].has_onward = false;
  if (!letters_.long_tiles.empty()) {
    follow_tiles();
  } else if (grid_.alphabet().has_blanks() && !clusters_.have_most_choices() && length > 2) {
    drop_turnarounds();
  }
  if (!clusters_.empty()) count_choices();
  pacer_.spend(before.onward.cost());
}

// Notes for each end near a cluster the fewest choices that a walk to it uses, and drops it if that is too
// many.
void ReachSets::count_choices() {
  const size_t length = word_.size();
  Prefix& prefix = prefixes_[length];
  prefix.fewest_choices.resize(grid_.cells_end(), no_end);
  uint8_t* const fewest = prefix.fewest_choices.data();
  for (const Cell cell : prefix.near_clusters) fewest[cell] = no_end;
  prefix.near_clusters.clear();
  const Clusters::Place* const places = clusters_.places();
  const int* const stocks = clusters_.stocks().data();
  const uint8_t* const one_before = fewest_choices(length - 1);
  std::array<Cell, directions> steps = grid_.steps();
  std::ranges::replace(steps, 0U, steps[1]);  // A forbidden step is 0.
  prefix.ends.filter(
      clusters_.cells(), [=, this, &prefix, has_long_tiles = letters_.longest_cell > 1](Cell cell) {
        const uint8_t* const earlier =
            has_long_tiles ? fewest_choices(length - grid_.letters_at(cell).size()) : one_before;
        uint8_t count = 0;
        if (places[cell].zone != Clusters::no_zone && earlier != nullptr) {
          count = no_end;
#pragma GCC unroll 8
          for (const Cell step : steps) count = std::min(count, earlier[cell + step]);
        }
        count += places[cell].cost;
        if (count > stocks[places[cell].zone]) return false;
        fewest[cell] = count;
        prefix.near_clusters.push_back(cell);
        return true;
      });
}

// A tile is an end only when the prefix has all its letters: QU ends EQU, but not EQ. Until then the tile is
// open. This costs a lookup for each open tile, and a test for each cell of a tile that is complete.
void ReachSets::follow_tiles() {
  const size_t length = word_.size();
  Prefix& prefix = prefixes_[length];
  prefix.ends -= letters_.long_tiles;
  prefix.open_tiles.clear();
  const auto go_on = [&](OpenTile tile) {
    tile.node = tiles_.child(tile.node, word_.back());
    if (tile.node == TileTrie::root) return;
    for (const Cell cell : tiles_.cells(tile.node)) {
      if (tile.start == 0 || prefixes_[tile.start].onward.contains(cell)) prefix.ends.insert(cell);
    }
    if (tiles_.has_children(tile.node)) prefix.open_tiles.push_back(tile);
  };
  for (const OpenTile tile : prefixes_[length - 1].open_tiles) go_on(tile);
  if (length == 1 || !prefixes_[length - 1].ends.empty()) go_on({length - 1, TileTrie::root});
}

// A walk can spell anything by going to and fro between two blanks. This drops most such walks, for twice the
// cost of a letter. Say that a cell ends both A and ABC. A true path came to it from an AB cell that has
// another A beside it, so without such a neighbour the cell is no end of ABC.
void ReachSets::drop_turnarounds() {
  const size_t length = word_.size();
  const CellSet& ends_of_a = prefixes_[length - 2].ends;
  scratch_[0].assign_neighbours_of_two(ends_of_a, prefixes_[length - 1].ends);
  scratch_[1].assign_neighbours(scratch_[0]);
  scratch_[0].assign_difference(ends_of_a, scratch_[1]);
  prefixes_[length].ends -= scratch_[0];
}

}  // namespace wordgrid
