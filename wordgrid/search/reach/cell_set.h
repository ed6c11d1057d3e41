// A set of cells, with one bit for each cell in reading order. The neighbours of all members are found at
// once, by shifting the bits by a column and by a row:
//
//   0 0 0 0                       1 1 1 0
//   0 1 0 0   has the neighbours  1 0 1 0
//   0 0 0 0                       1 1 1 0
//
// An operation costs a few instructions for each vector of bits. The bits lie in at most 64 sections, and
// empty sections are passed over, so a small set in a large grid is cheap.
#pragma once

#include "common/bits.h"
#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

// The sets in one operation are of the same grid.
class CellSet {
 public:
  // Empty.
  explicit CellSet(const Grid& grid);

  bool empty() const { return sections_ == 0; }
  bool contains(Cell cell) const { return words()[cell / 64] >> cell % 64 & 1; }
  size_t size() const;
  std::vector<Cell> members() const;
  // What an operation on the set takes, in the Pacer's steps.
  size_t cost() const { return 2 + common::count_bits(sections_) * section_words_ / 8; }

  void insert(Cell cell) {
    words_[margin + cell / 64] |= uint64_t{1} << cell % 64;
    sections_ |= uint64_t{1} << (cell / 64 >> common::lowest_bit(section_words_));
  }

  // Either may be this set.
  void assign_common(const CellSet& one, const CellSet& other);
  void assign_difference(const CellSet& one, const CellSet& other);
  void operator&=(const CellSet& other) { assign_common(*this, other); }
  void operator-=(const CellSet& other) { assign_difference(*this, other); }
  void operator|=(const CellSet& other);

  // The cells that touch a member of another set.
  void assign_neighbours(const CellSet& other);
  // The cells of `among` that touch two members of another set.
  void assign_neighbours_of_two(const CellSet& other, const CellSet& among);

  // Visits members in order until `accepts` returns true.
  template <class Predicate>
  void visit_until(Predicate accepts) const {
    for (uint64_t rest = sections_; rest != 0; rest &= rest - 1) {
      for (size_t i = common::lowest_bit(rest) * section_words_, end = i + section_words_; i < end; ++i) {
        for (uint64_t bits = words()[i]; bits != 0; bits &= bits - 1) {
          if (accepts(static_cast<Cell>(64 * i + common::lowest_bit(bits)))) return;
        }
      }
    }
  }

  // Of the members that are in the other set too, drops those for which `stays` returns false.
  template <class Predicate>
  void filter(const CellSet& among, Predicate stays) {
    for (uint64_t rest = sections_ & among.sections_; rest != 0; rest &= rest - 1) {
      uint64_t left = 0;
      for (size_t i = common::lowest_bit(rest) * section_words_,
                  end = std::min(i + section_words_, used_words_);
           i < end; ++i) {
        uint64_t& word = words_[margin + i];
        for (uint64_t bits = word & among.words()[i]; bits != 0; bits &= bits - 1) {
          word ^= uint64_t{!stays(static_cast<Cell>(64 * i + common::lowest_bit(bits)))}
                  << common::lowest_bit(bits);
        }
        left |= word;
      }
      if (left == 0) sections_ ^= rest & -rest;
    }
  }

 private:
  // A section is longer than a row, so a cell's neighbours are no further than the next section.
  static constexpr size_t least_words = 16;
  static_assert(64 * least_words > longest_side + 9);
  // Zeros before and after the bits, for the neighbours of the first and last rows.
  static constexpr size_t margin = least_words + 4;

  const uint64_t* words() const { return &words_[margin]; }
  template <class Fill>
  void assign(uint64_t sections, Fill fill);

  bool has_diagonals_;
  std::ptrdiff_t row_bytes_;
  size_t used_words_;
  // A power of two.
  size_t section_words_;
  // A bit for each section of the grid, and for each that has members.
  uint64_t all_sections_;
  uint64_t sections_ = 0;
  std::vector<uint64_t> words_;
};

}  // namespace wordgrid
