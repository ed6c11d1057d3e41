#include "wordgrid/search/reach/tiles.h"

#include "wordgrid/search/reach/choice_cells.h"
#include "wordgrid/search/reach/turnarounds.h"

namespace wordgrid {
namespace {

// The tiles as a trie. A prefix of a word remembers the nodes that its last few letters lead to.
class Tiles {
 public:
  Tiles(const Grid& grid, bool avx2) : choices_(grid, avx2), chosen_(grid, avx2) {
    for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
      const WordView tile = grid.letters_at(cell);
      if (tile.size() < 2) continue;
      uint32_t node = root;
      for (const Letter letter : tile) {
        if (child(node, letter) == root) add_child(node, letter);
        node = child(node, letter);
      }
      nodes_[node].cells.push_back(cell);
    }
    if (grid.alphabet().has_blanks() && nodes_.size() == 1) turnarounds_.emplace(grid, avx2);
  }

  void operator()(WordView prefix, std::vector<ReachSets::Step>& steps) {
    const size_t length = prefix.size();
    ReachSets::Step& last = steps[length];
    partway_[length].clear();
    const auto go_on = [&](Partway tile) {
      tile.node = child(tile.node, prefix.back());
      if (tile.node == root) return;
      for (const Cell cell : nodes_[tile.node].cells) {
        if (tile.start == 0 || steps[tile.start].onward.contains(cell)) last.ends.insert(cell);
      }
      if (!nodes_[tile.node].letters.empty()) partway_[length].push_back(tile);
    };
    for (const Partway tile : partway_[length - 1]) go_on(tile);
    if (length == 1 || !steps[length - 1].ends.empty()) go_on({length - 1, root});
    if (const CellSet& cells = choices_.with(prefix.back()); !cells.empty()) {
      chosen_.assign_common(length == 1 ? cells : steps[length - 1].onward, cells);
      last.ends |= chosen_;
    }
    if (turnarounds_ && length > 2) {
      turnarounds_->drop(steps[length - 2].ends, steps[length - 1].ends, last.ends);
    }
    last.is_live = !last.ends.empty() || !partway_[length].empty();
  }

 private:
  static constexpr uint32_t root = 0;

  struct Node {
    // The letter that leads to each child.
    std::string letters;
    std::vector<uint32_t> children;
    std::vector<Cell> cells;
  };

  // The letters from `start` on begin a tile.
  struct Partway {
    size_t start;
    uint32_t node;
  };

  // The root if there is none.
  uint32_t child(uint32_t node, Letter letter) const {
    if (is_foreign(letter)) return root;
    const size_t index = nodes_[node].letters.find(static_cast<char>(letter));
    return index == std::string::npos ? root : nodes_[node].children[index];
  }

  void add_child(uint32_t node, Letter letter) {
    nodes_[node].letters += static_cast<char>(letter);
    nodes_[node].children.push_back(static_cast<uint32_t>(nodes_.size()));
    nodes_.emplace_back();
  }

  ChoiceCells choices_;
  CellSet chosen_;
  std::optional<Turnarounds> turnarounds_;
  std::vector<Node> nodes_ = std::vector<Node>(1);
  // By the length of the prefix.
  std::array<std::vector<Partway>, ReachSets::longest + 1> partway_;
};

}  // namespace

ReachSets::TileStep tile_step_for(const Grid& grid, bool avx2) {
  if (!grid.has_tiles()) return {};
  return Tiles(grid, avx2);
}

}  // namespace wordgrid
