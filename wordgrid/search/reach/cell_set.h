// A set of cells as bits, in at most 64 sections. Work is done only on the sections that have members.
#pragma once

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/search/bit_lists.h"

namespace wordgrid {

class CellSet {
 public:
  // Empty.
  CellSet(const Grid& grid, bool avx2)
      : avx2_(avx2),
        row_bytes_(grid.stride() / 8),
        section_words_((grid.cells_end() / 64 / 64 / least_words + 1) * least_words),
        all_sections_(first_bits(grid.cells_end() / 64 / section_words_ + 1)),
        words_(common::count_bits(all_sections_) * section_words_ + 2 * margin) {
#ifndef CONTEST_ENTRY
    has_diagonals_ = grid.has_diagonals();
#endif
  }

  bool empty() const { return sections_ == 0; }
  bool contains(Cell cell) const { return words()[cell / 64] >> cell % 64 & 1; }
  uint64_t sections() const { return sections_; }
  const uint64_t* words() const { return &words_[margin]; }
  // What an operation on the set takes, in the Pacer's steps.
  size_t cost() const { return 2 + common::count_bits(sections_) * section_words_ / 8; }

#ifndef CONTEST_ENTRY
  void insert(Cell cell) {
    words_[margin + cell / 64] |= uint64_t{1} << cell % 64;
    sections_ |= uint64_t{1} << cell / 64 / section_words_;
  }
#endif

  // Empties the set but for these sections, where `fill(lanes, bits, i)` gives the four words from i on.
  template <class Fill>
  void assign(uint64_t sections, Fill fill) {
    uint64_t* const words = &words_[margin];
    const size_t size = section_words_;
    sections &= all_sections_;
    sections_ = with_lanes(avx2_, [=, stale = sections_ & ~sections](auto lanes) LANES_LOOP {
      for (uint64_t rest = stale; rest != 0; rest &= rest - 1) {
        std::fill_n(words + common::lowest_bit(rest) * size, size, 0);
      }
      uint64_t filled = 0;
      for (uint64_t rest = sections; rest != 0; rest &= rest - 1) {
        Four64 any{};
        for (size_t word = common::lowest_bit(rest) * size, end = word + size; word < end;
             word += least_words) {
#pragma GCC unroll 4
          for (size_t i = word; i < word + least_words; i += 4) {
            Four64 bits{};
            fill(lanes, bits, i);
            at<Four64>(words + i).value = bits;
            any |= bits;
          }
        }
        filled |= uint64_t{(any[0] | any[1] | any[2] | any[3]) != 0} << common::lowest_bit(rest);
      }
      return filled;
    });
  }

  // Either may be this set.
  void assign_common(const CellSet& one, const CellSet& other) {
    assign(one.sections_ & other.sections_,
           [a = one.words(), b = other.words()](auto, Four64& bits, size_t i)
               LANES_LOOP { bits = at<Four64>(a + i).value & at<Four64>(b + i).value; });
  }

  // Every cell that touches a member of `other`. The rows above and below are whole bytes away, so reading
  // from there moves the bits. Left and right take a shift, and a bit carried from the next word.
  void assign_neighbours(const CellSet& other) {
    assert(this != &other);
    const uint64_t near = other.sections_ | other.sections_ << 1 | other.sections_ >> 1;
#ifndef CONTEST_ENTRY
    if (!has_diagonals_) return assign_side_neighbours(other, near);
#endif
    assign(near, [words = other.words(), row = row_bytes_](auto, Four64& bits, size_t word) LANES_LOOP {
      Four64 columns[3];
#pragma GCC unroll 3
      for (size_t i = 0; i < 3; ++i) {
        const char* const middle = reinterpret_cast<const char*>(words + word + i - 1);
        const Four64 upright = at<Four64>(middle - row).value | at<Four64>(middle + row).value;
        columns[i] = upright | at<Four64>(middle).value;
        if (i == 1) bits = upright;
      }
      bits |= columns[0] >> 63 | columns[1] << 1 | columns[1] >> 1 | columns[2] << 63;
    });
  }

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

 private:
#ifndef CONTEST_ENTRY
  void assign_side_neighbours(const CellSet& other, uint64_t near) {
    assign(near, [words = other.words(), row = row_bytes_](auto, Four64& bits, size_t word) LANES_LOOP {
      const char* const middle = reinterpret_cast<const char*>(words + word);
      const Four64 own = at<Four64>(middle).value;
      bits = at<Four64>(middle - row).value | at<Four64>(middle + row).value | own << 1 | own >> 1 |
             at<Four64>(middle - 8).value >> 63 | at<Four64>(middle + 8).value << 63;
    });
  }

  bool has_diagonals_ = true;
#endif
  // A section is longer than a row, so a cell's neighbours are no further than the next section.
  static constexpr size_t least_words = 16;
  static_assert(64 * least_words > longest_side + 9);
  // Zeros before and after the bits, for the neighbours of the first and last rows.
  static constexpr size_t margin = least_words + 4;

  bool avx2_;
  size_t row_bytes_;
  size_t section_words_;
  uint64_t all_sections_;
  uint64_t sections_ = 0;
  std::vector<uint64_t> words_;
};

}  // namespace wordgrid
