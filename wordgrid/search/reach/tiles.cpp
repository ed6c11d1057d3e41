#include "wordgrid/search/reach/tiles.h"

#include <algorithm>
#include <map>

namespace wordgrid {
namespace {

class Tiles {
 public:
  explicit Tiles(const Grid& grid) {
    for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
      const WordView tile = grid.letters_at(cell);
      if (tile.size() < 2) continue;
      cells_[tile].push_back(cell);
      longest_from_[tile[0]] = std::max(longest_from_[tile[0]], tile.size());
      longest_ = std::max(longest_, tile.size());
    }
  }

  void operator()(WordView prefix, std::vector<ReachSets::Step>& steps) const {
    ReachSets::Step& last = steps[prefix.size()];
    for (size_t size = 1; size <= std::min(longest_, prefix.size()); ++size) {
      const size_t start = prefix.size() - size;
      const ReachSets::Step& before = steps[start];
      if (size > longest_from_[prefix[start]] || (start > 0 && before.ends.empty())) continue;
      const WordView part = prefix.substr(start);
      auto tile = cells_.lower_bound(part);
      if (tile != cells_.end() && tile->first == part) {
        for (const Cell cell : (tile++)->second) {
          if (start == 0 || before.onward.contains(cell)) last.ends.insert(cell);
        }
      }
      const bool is_partway = tile != cells_.end() && tile->first.starts_with(part);
      last.is_live = last.is_live || is_partway || !last.ends.empty();
    }
  }

 private:
  // In order, so that the tiles which begin with some letters follow those letters.
  std::map<WordView, std::vector<Cell>> cells_;
  PerLetter<size_t> longest_from_{};
  size_t longest_ = 0;
};

}  // namespace

ReachSets::TileStep tile_step_for(const Grid& grid) {
  if (!grid.has_tiles()) return {};
  return Tiles(grid);
}

}  // namespace wordgrid
