// A grid's cells in the codes of a trie. The cells are numbered as in a Grid, so each has eight neighbours.
#pragma once

#include <span>

#include "wordgrid/lanes/scalar.h"
#include "wordgrid/puzzle/written_grid.h"
#include "wordgrid/search/trie/trie_codes.h"

namespace wordgrid {

// Most cells are a single code. The *other* cells are tiles, blanks, either/or cells and rare letters.
class TrieCells {
 public:
  TrieCells(const TrieCodes& codes, Moves moves) : codes_(codes), moves_(moves) {}

  void read(const WrittenGrid& grid);

  // All but the holes.
  std::span<const Cell> filled() const { return filled_; }
  Cell step(size_t direction) const { return steps_[direction]; }
  // By cell, a bit for each code that it may begin with.
  const uint32_t* first_codes() const { return first_codes_.data(); }
  // The same for each cell's neighbours. It is 0 where the rules allow no step.
  const Eight32* first_codes_around() const { return first_codes_around_.data(); }

  bool has_others() const { return !readings_.empty(); }
  bool is_other(Cell cell) const { return readings_at_[cell].count > 0; }
  // The codes of an other cell. О/И has two readings, and a blank has one that is empty.
  std::span<const std::string> readings_of(Cell cell) const {
    return std::span(readings_).subspan(readings_at_[cell].first, readings_at_[cell].count);
  }

 private:
  struct Range {
    uint16_t first;
    uint16_t count;
  };

  void read_other(Cell cell, std::u16string_view letters);

  const TrieCodes& codes_;
  Moves moves_;
  std::array<Cell, directions> steps_{};
  std::vector<Cell> filled_;
  std::vector<uint32_t> first_codes_;
  std::vector<Eight32> first_codes_around_;
  std::vector<Range> readings_at_;
  std::vector<std::string> readings_;
};

}  // namespace wordgrid
