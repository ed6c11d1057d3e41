// Rules out most absent words quickly, by following walks instead of paths. A walk is like a path, but it may
// use a cell twice. The reach set of a prefix holds the cells where a walk that spells the prefix can end.
//
//   The grid   Its cells   Prefix   Reach set
//   T A T      1 2 3       C        5
//   O C S      4 5 6       CA       2 9         the A cells that touch 5
//   T E A      7 8 9       CAT      1 3         the T cells that touch 2 or 9
//                          CATE     none        so no word begins with CATE
//
// A word that has a walk may still have no path, as COC has none here. So a search must follow.
//
// A letter costs a few passes over one bit for each cell, however many walks there are. The next word keeps
// the sets of the prefix that it shares with the last one.
//
// Near a cluster of blanks (see clusters.h), each cell of a set also notes the fewest choices that a walk to
// it has used in that zone. A cell that needs more choices than the zone has is dropped.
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
  // By cell, the fewest choices that a walk to this end has used in its zone. A cell that is no end near a
  // cluster has `no_end`. Null for the length 0.
  const uint8_t* fewest_choices(size_t length) const { return prefixes_[length].fewest_choices.data(); }
  const std::vector<Cell>& ends_near_clusters(size_t length) const { return prefixes_[length].near_clusters; }
  static constexpr uint8_t no_end = 127;

 private:
  // A tile that the prefix has begun at its letter `start`, and has spelt as far as this node of the trie.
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
