// Takes the place of PrefixPaths in a grid with many tiles. A path may end partway through a tile, so it
// moves between places, of which a cell has one for each letter. A step costs about twice as much as there.
// Choices read as holes.
#pragma once

#include <memory>

#include "wordgrid/search/flood/letter_codes.h"
#include "wordgrid/search/flood/prefixes.h"

namespace wordgrid {

// Whether they begin in four ways or more. With fewer, it is faster to leave the words that can use one to
// reach sets.
bool has_many_tiles(const Grid& grid);

class TilePaths {
 public:
  explicit TilePaths(const Grid& grid);

  // Finds the paths of the children of prefix 1, which is empty, that start from `first` up to `last`.
  void start(bool avx2, Cell first, size_t last, Prefixes& prefixes);
  // Goes on to the paths of the children of `prefixes`. Returns false if there would be more than `limit`.
  bool extend(bool avx2, Prefixes& prefixes, size_t limit);

  size_t size() const { return end_ - begin_; }
  // Whether some path of the prefix ends with the last letter of its cell.
  bool has_whole_path(size_t prefix) const { return whole_paths_[prefix] != 0; }
  Path whole_path(size_t prefix) const;

 private:
  // A cell's first place has the cell's number. The later places of tiles come after all those.
  struct Place {
    // A byte for each direction: the letter of the place `origin + step`. Inside a tile there is only one.
    uint64_t onward_letters = 0;
    Cell origin = 0;
    bool ends_cell = true;
    // For a first place, one of 64 bits by row and column modulo 8.
    bool is_first = false;
    uint8_t bit = 0;
  };

  struct Link {
    // The bits of the path's cells. Up to eight cells, no two have the same.
    uint64_t visited;
    uint32_t place;
    uint16_t prefix;
    // The path one letter shorter, counted from the first of that length.
    uint16_t shorter;
  };

  static constexpr size_t most_of_one_length = 1 << 16;
  static constexpr size_t most_links = 1 << 18;

  template <class Lanes>
  ALWAYS_INLINE size_t list_ways(Lanes lanes, const Prefixes& prefixes, size_t limit);
  ALWAYS_INLINE void take_ways(size_t count, const Prefixes& prefixes);
  void enter_prefixes(Prefixes& prefixes);
  template <class Visit>
  void walk_back(size_t link, Visit visit) const;
  bool has_visited(size_t link, Cell cell) const;

  const Grid& grid_;
  std::vector<Place> places_;
  // A byte for each cell; 0 for a letter that has no code.
  common::PaddedText first_letters_;
  // The paths of every length, the longest from `begin_` to `end_`.
  std::unique_ptr<Link[]> links_{new Link[most_links + spare]};
  std::vector<size_t> earlier_begins_;
  size_t begin_ = 0;
  size_t end_ = 0;
  // Eight times a path's number, plus a direction.
  std::unique_ptr<uint32_t[]> ways_{new uint32_t[most_of_one_length + spare]};
  // By prefix, one more than the number of a path.
  BatchArray<uint32_t> whole_paths_{};
  size_t last_prefix_ = 0;
};

}  // namespace wordgrid
