// The grid's tiles of more than one letter, as a trie. With the tiles QU, TH and THE, the node for TH lists
// the TH cells and has a child for E. So one step follows all the tiles that a word could be in the middle
// of, however many the grid has.
#pragma once

#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

class TileTrie {
 public:
  static constexpr uint32_t root = 0;

  void add(WordView tile, Cell cell) {
    uint32_t node = root;
    for (const Letter letter : tile) {
      if (child(node, letter) == root) {
        nodes_[node].letters += letter;
        nodes_[node].children.push_back(static_cast<uint32_t>(nodes_.size()));
        nodes_.emplace_back();
      }
      node = child(node, letter);
    }
    nodes_[node].cells.push_back(cell);
  }

  // The root if there is none.
  uint32_t child(uint32_t node, Letter letter) const {
    const size_t index = nodes_[node].letters.find(letter);
    return index == Word::npos ? root : nodes_[node].children[index];
  }
  bool has_children(uint32_t node) const { return !nodes_[node].letters.empty(); }
  // The tiles that end at this node.
  const std::vector<Cell>& cells(uint32_t node) const { return nodes_[node].cells; }

 private:
  struct Node {
    // The letter that leads to each child.
    Word letters;
    std::vector<uint32_t> children;
    std::vector<Cell> cells;
  };

  std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace wordgrid
