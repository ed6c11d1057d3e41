#include "wordgrid/search/reach/cell_set.h"

#include <bit>

#include "wordgrid/lanes/bit_lists.h"
#include "wordgrid/lanes/lanes.h"

namespace wordgrid {
namespace {

// Calls `visit` twice: with a bit for each cell whose left neighbour is a member, and the same for the right.
// `members(offset)` reads the bits from so many bytes away, since one bit is carried from the next word.
//
// The rows above and below need no shift. They are whole bytes away, so reading from there moves the bits.
template <class Members, class Visit>
ALWAYS_INLINE void visit_sides(Members members, Visit visit) {
  visit(members(0) << 1 | members(-8) >> 63);
  visit(members(0) >> 1 | members(8) << 63);
}

}  // namespace

CellSet::CellSet(const Grid& grid)
    : has_diagonals_(grid.has_diagonals()),
      row_bytes_(grid.stride() / 8),
      used_words_(grid.cells_end() / 64 + 1),
      section_words_(std::max<size_t>(least_words, std::bit_ceil(grid.cells_end() / 64 / 64 + 1))),
      all_sections_(first_bits(grid.cells_end() / 64 / section_words_ + 1)),
      words_(common::count_bits(all_sections_) * section_words_ + 2 * margin) {}

// Empties the set but for these sections, where `fill(bits, i)` sets `bits` to the words from i on.
template <class Fill>
void CellSet::assign(uint64_t sections, Fill fill) {
  uint64_t* const words = &words_[margin];
  const size_t size = section_words_;
  sections &= all_sections_;
  for (uint64_t stale = sections_ & ~sections; stale != 0; stale &= stale - 1) {
    std::fill_n(words + common::lowest_bit(stale) * size, size, 0);
  }
  sections_ = with_lanes([=](auto lanes) IN_LANES {
    using Words = typename decltype(lanes)::Words;
    uint64_t filled = 0;
    for (uint64_t rest = sections; rest != 0; rest &= rest - 1) {
      Words any{};
      for (size_t word = common::lowest_bit(rest) * size, end = word + size; word < end;
           word += least_words) {
#pragma GCC unroll 4
        for (size_t i = 0; i < least_words; i += sizeof(Words) / 8) {
          Words bits{};
          fill(bits, word + i);
          store(words + word + i, bits);
          any |= bits;
        }
      }
      filled |= uint64_t{!lanes.is_zero(any)} << common::lowest_bit(rest);
    }
    return filled;
  });
}

void CellSet::assign_common(const CellSet& one, const CellSet& other) {
  assign(one.sections_ & other.sections_,
         [a = one.words(), b = other.words()]<class Words>(Words& bits, size_t i)
             IN_LANES { bits = load<Words>(a + i) & load<Words>(b + i); });
}

void CellSet::assign_difference(const CellSet& one, const CellSet& other) {
  assign(one.sections_, [a = one.words(), b = other.words()]<class Words>(Words& bits, size_t i)
                            IN_LANES { bits = load<Words>(a + i) & ~load<Words>(b + i); });
}

void CellSet::operator|=(const CellSet& other) {
  assign(sections_ | other.sections_, [a = words(), b = other.words()]<class Words>(Words& bits, size_t i)
                                          IN_LANES { bits = load<Words>(a + i) | load<Words>(b + i); });
}

void CellSet::assign_neighbours(const CellSet& other) {
  assert(this != &other);
  const uint64_t near = other.sections_ | other.sections_ << 1 | other.sections_ >> 1;
  // Without diagonals, the middle row is read in the place of the other two.
  assign(near, [from = other.words(), row = row_bytes_,
                corner = has_diagonals_ ? row_bytes_ : 0]<class Words>(Words& bits, size_t i) IN_LANES {
    const auto three_rows = [&](std::ptrdiff_t at) IN_LANES {
      return load<Words>(from + i, at - corner) | load<Words>(from + i, at) |
             load<Words>(from + i, at + corner);
    };
    bits = load<Words>(from + i, -row) | load<Words>(from + i, row);
    visit_sides(three_rows, [&](const Words& beside) IN_LANES { bits |= beside; });
  });
}

void CellSet::assign_neighbours_of_two(const CellSet& other, const CellSet& among) {
  assert(this != &other);
  assign(among.sections_,
         [&, row = row_bytes_, diagonals = has_diagonals_]<class Words>(Words& twice, size_t i) IN_LANES {
           Words once{};
           const auto count = [&](const Words& neighbours) IN_LANES {
             twice |= once & neighbours;
             once |= neighbours;
           };
#pragma GCC unroll 3
           for (std::ptrdiff_t down = -1; down <= 1; ++down) {
             const auto members = [&](std::ptrdiff_t at)
                                      IN_LANES { return load<Words>(other.words() + i, down * row + at); };
             if (down != 0) count(members(0));
             if (down == 0 || diagonals) visit_sides(members, count);
           }
           twice &= load<Words>(among.words() + i);
         });
}

size_t CellSet::size() const {
  return with_lanes([this](auto /*lanes*/) IN_LANES {
    size_t count = 0;
    for (uint64_t rest = sections_; rest != 0; rest &= rest - 1) {
      const uint64_t* const section = words() + common::lowest_bit(rest) * section_words_;
      for (size_t i = 0; i < section_words_; ++i) count += common::count_bits(section[i]);
    }
    return count;
  });
}

std::vector<Cell> CellSet::members() const {
  std::vector<Cell> members;
  visit_until([&members](Cell cell) {
    members.push_back(cell);
    return false;
  });
  return members;
}

}  // namespace wordgrid
