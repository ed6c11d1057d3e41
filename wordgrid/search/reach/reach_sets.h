// For each prefix of a word, the cells where a walk that spells it can end; a walk may use a cell twice. The
// ends of CAT are the T cells that touch an end of CA. That costs the same however many walks there are, and
// the next word keeps the sets of the prefix that it shares.
//
// Near a cluster of blanks an end also notes the fewest choices that a walk to it has used in that zone. One
// that needs more than the zone has is no end.
#pragma once

#include "wordgrid/search/pacer.h"
#include "wordgrid/search/reach/cells_by_letter.h"
#include "wordgrid/search/reach/clusters.h"
#include "wordgrid/search/reach/tile_trie.h"

namespace wordgrid {

class ReachSets {
 public:
  ReachSets(const Grid& grid, Pacer& pacer);

  const CellsByLetter& letters() const { return letters_; }

  // Works out the sets for the word, up to `tuning::longest_reach` letters. Returns the length of its first
  // prefix that has no walk, and so begins no word; 0 if there is none.
  size_t follow(WordView word);

  // For a prefix that the last call has followed. A tile is an end only with its last letter.
  const CellSet& ends(size_t length) const {
    assert(length > 0 && length <= word_.size());
    return prefixes_[length].ends;
  }

  const Clusters& clusters() const { return clusters_; }
  // By cell, for the ends among the clusters' cells. The others have `no_end`. Null for the length 0.
  const uint8_t* fewest_choices(size_t length) const { return prefixes_[length].fewest_choices.data(); }
  const std::vector<Cell>& ends_near_clusters(size_t length) const { return prefixes_[length].near_clusters; }
  static constexpr uint8_t no_end = 127;

 private:
  // The letters of a prefix from `start` on are the first of some tile, and lead to this node of the trie.
  struct OpenTile {
    size_t start;
    uint32_t node;
  };

  struct Prefix {
    CellSet ends;
    // The neighbours of `ends`, worked out when first needed.
    CellSet onward;
    bool has_onward = false;
    std::vector<OpenTile> open_tiles = {};
    std::vector<uint8_t> fewest_choices = {};
    std::vector<Cell> near_clusters = {};
  };

  void append(Letter letter);
  void follow_tiles();
  void drop_turnarounds();
  void count_choices();

  const Grid& grid_;
  Pacer& pacer_;
  CellsByLetter letters_;
  Clusters clusters_;
  TileTrie tiles_;
  Word word_;
  // By length; the first is unused.
  std::vector<Prefix> prefixes_;
  // Working room.
  CellSet scratch_[2] = {letters_.none, letters_.none};
};

}  // namespace wordgrid
