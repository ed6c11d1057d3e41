// All the paths that spell the live prefixes of one length, and the step to the next length.
#pragma once

#include <utility>

#include "wordgrid/search/flood/letter_codes.h"
#include "wordgrid/search/flood/prefixes.h"

namespace wordgrid {

// For each set of ways, and a byte for each of them in turn, the directions other than straight back.
inline constexpr auto onward_directions = [] {
  std::array<uint64_t, 256> lists{};
  for (size_t ways = 0; ways < 256; ++ways) {
    for (size_t i = 0; i < 8; ++i) lists[ways] |= uint64_t{255U ^ 128U >> bit_positions[ways][i]} << 8 * i;
  }
  return lists;
}();

// Each stage is a flat loop of a few cycles a path, with no branch on the data. Tiles read as holes.
class PrefixPaths {
 public:
  static constexpr size_t longest = 16;
  static constexpr size_t most_paths = 1 << 17;

  explicit PrefixPaths(const Grid& grid) : grid_(grid), around_(grid.cells_end()) {
    std::string letters(grid.lone_letters().text());
    for (char& letter : letters) letter = static_cast<uint8_t>(letter) < LetterCodes::absent ? letter : '\0';
    const auto three_at = [&](Cell cell) -> uint64_t { return at<uint32_t>(&letters[cell - 1]).value; };
    const Cell row = grid.stride();
    for (Cell cell = row + 1; cell + row + 1 < grid.cells_end(); ++cell) {
      around_[cell] = (three_at(cell - row) & 0xFFFFFF) | (three_at(cell) & 0xFF) << 24 |
                      (three_at(cell) & 0xFF0000) << 16 | three_at(cell + row) << 40;
    }
#ifndef CONTEST_ENTRY
    constexpr uint64_t sides = 0x00FF00FFFF00FF00;
    for (size_t cell = 0; !grid.has_diagonals() && cell < around_.size(); ++cell) around_[cell] &= sides;
#endif
  }

  // Paths start in a band of so many cells at a time, which lets a cell fit 16 bits.
  Cell band_size() const { return std::min(grid_.cells_end(), 65536 - 2 * margin()); }
  size_t size() const { return size_; }

  // Finds the paths of the children of prefix 1, which is empty.
  template <class Lanes>
  ALWAYS_INLINE void start(Lanes lanes, Cell band, size_t band_end, Prefixes& prefixes) {
    origin_ = band - std::min(band, margin());
    const char* const letters = grid_.lone_letters().text().data();
    uint32_t* end = going_on_;
    for (uint64_t rest = prefixes.letters[1] & first_bits(LetterCodes::absent); rest != 0; rest &= rest - 1) {
      const size_t letter = common::lowest_bit(rest);
      const size_t child = prefixes.child(1, letter);
      const uint32_t* const before = end;
      for (size_t cell = band; cell < band_end; cell += chunk_size) {
        const uint64_t bits = lanes.equal_bits(letters + cell, static_cast<char>(letter));
        end = list_bits<8>(lanes, end, (child << 16) + cell - origin_, bits & first_bits(band_end - cell));
      }
      prefixes.child_has_path[child] = end != before;
    }
    length_ = 1;
    size_ = static_cast<size_t>(end - going_on_);
    std::memcpy(level().ends, going_on_, size_ * sizeof(End));
    std::fill_n(level().trails, size_, 0);
    std::fill_n(onward_, size_, 255);
  }

  // Goes on to the paths of the children of `prefixes`. Returns false if there would be more than `limit`.
  template <class Lanes>
  ALWAYS_INLINE bool extend(Lanes lanes, Prefixes& prefixes, size_t limit) {
    assert(length_ < longest);
    if (find_ways(lanes, prefixes) > std::min(limit, room_ - spare)) return false;
    take_ways(lanes);
    drop_crossing(lanes);
    enter_children(prefixes);
    return true;
  }

#ifndef CONTEST_ENTRY
  size_t prefix_of(size_t path) { return level().ends[path].prefix; }

  Path cells_of(size_t path) {
    assert(path < size_);
    Path cells(length_, origin_ + level().ends[path].cell);
    for (size_t step = length_ - 1; step-- > 0;) {
      const uint32_t* const trails =
          has_full_trails() && step < trail_steps ? level().full_trails : level().trails;
      cells[step] = cells[step + 1] - grid_.steps()[(trails[path] >> step % trail_steps * 3) % 8];
    }
    return cells;
  }
#endif

 private:
  struct __attribute__((may_alias)) End {
    // From `origin_`.
    uint16_t cell;
    uint16_t prefix;
  };

  // A path is its end, and a trail of the directions that led there, at three bits each. A full trail is set
  // aside, and a new one begun.
  static constexpr size_t trail_steps = 10;
  struct Level {
    End* ends;
    uint32_t* trails;
    uint32_t* full_trails;
  };

  template <class Value = uint32_t>
  Value* array(size_t number) {
    return reinterpret_cast<Value*>(&block_[number * room_]);
  }

  Cell margin() const { return longest * (grid_.stride() + 1); }
  Level level() const { return levels_[length_ % 2]; }
  bool has_full_trails() const { return length_ > trail_steps + 1; }

  // Tests the eight neighbours of four paths at a time. Returns the number of ways found.
  template <class Lanes>
  ALWAYS_INLINE size_t find_ways(Lanes lanes, const Prefixes& prefixes) {
    const uint64_t* const around = &around_[origin_];
    const auto& wanted = prefixes.letters;
    const End* end = level().ends;
    std::fill_n(&level().ends[size_], 4, End{});
    const uint8_t* const onward = onward_;
    uint8_t* const ways = ways_;
    size_t count = 0;
    for (size_t path = 0, size = size_; path < size; path += 4, end += 4) {
      const uint32_t bits = at<uint32_t>(onward + path).value &
                            lanes.member_bits(Four64{around[end[0].cell], around[end[1].cell],
                                                     around[end[2].cell], around[end[3].cell]},
                                              Four64{wanted[end[0].prefix], wanted[end[1].prefix],
                                                     wanted[end[2].prefix], wanted[end[3].prefix]});
      at<uint32_t>(ways + path).value = bits;
      count += common::count_bits(bits);
    }
    return count;
  }

  // Over half of the paths have no way. For each of the others, writes eight longer ones and keeps as many
  // as it has ways.
  template <class Lanes>
  ALWAYS_INLINE void take_ways(Lanes lanes) {
    const size_t size = size_;
    std::fill_n(&ways_[size], chunk_size, 0);
    uint32_t* last = going_on_;
    Eight32 base{};
    for (size_t first = 0; first < size; first += chunk_size) {
      uint64_t bits = ~lanes.equal_bits(&ways_[first], 0);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i, bits >>= 8, base += 8) {
        at<Eight32>(last).value = base + at<Eight32>(&bit_positions[bits % 256]).value;
        last += common::count_bits(bits % 256);
      }
    }

    const Level from = level();
    ++length_;
    const Level to = level();
    for (size_t i = 0; length_ == trail_steps + 2 && i < size; ++i) {
      from.full_trails[i] = std::exchange(from.trails[i], 0);
    }
    const Eight32 shift = Eight32{} + static_cast<uint32_t>((length_ - 2) % trail_steps * 3);
    const Eight32 steps = at<Eight32>(&grid_.steps()).value;
    size_t made = 0;
    for (const uint32_t* path = going_on_; has_full_trails() && path != last; ++path) {
      at<Eight32>(&to.full_trails[made]).value = Eight32{} + from.full_trails[*path];
      made += common::count_bits(ways_[*path]);
    }
    made = 0;
    const uint8_t* const ways_of = ways_;
    uint8_t* const onward = onward_;
#pragma GCC unroll 4
    for (const uint32_t* next = going_on_; next != last; ++next) {
      const size_t path = *next;
      const size_t ways = ways_of[path];
      Eight32 taken = at<Eight32>(&bit_positions[ways]).value;
      at<Eight32>(&to.trails[made]).value = (taken << shift) + from.trails[path];
      lanes.look_up(taken, steps);
      at<Eight32>(&to.ends[made]).value = taken + at<uint32_t>(&from.ends[path]).value;
      at<uint64_t>(onward + made).value = onward_directions[ways];
      // Stores are made in order, so one that misses the cache holds up the rest.
      __builtin_prefetch(&to.ends[made + 96]);
      __builtin_prefetch(&to.trails[made + 96]);
      made += common::count_bits(ways);
    }
    size_ = made;
  }

  // A path has met itself if its last few steps add up to nothing. It then moves to prefix 0, where it dies.
  template <class Lanes>
  ALWAYS_INLINE void drop_crossing(Lanes lanes) {
    const Eight32 steps = at<Eight32>(&grid_.steps()).value;
    const size_t older = has_full_trails() ? trail_steps : 0;
    const size_t newer = length_ - 1 - older;
    const Level paths = level();
    for (size_t i = 0, size = length_ > 3 ? size_ : 0; i < size; i += 16) {
      Eight32 sums[] = {Eight32{}, Eight32{}};
      Eight32 crossed[] = {Eight32{}, Eight32{}};
      const auto walk_back = [&](const uint32_t* trails, size_t count) LANES_LOOP {
        for (size_t shift = 3 * count; shift > 0; shift -= 3) {
          Eight32 low = at<Eight32>(trails).value >> (shift - 3);
          Eight32 high = at<Eight32>(trails + 8).value >> (shift - 3);
          lanes.look_up(low, steps);
          lanes.look_up(high, steps);
          crossed[0] |= Eight32((sums[0] += low) == 0);
          crossed[1] |= Eight32((sums[1] += high) == 0);
        }
      };
      walk_back(&paths.trails[i], newer);
      if (older > 0) walk_back(&paths.full_trails[i], older);
      at<Eight32>(&paths.ends[i]).value &= ~(crossed[0] << 16);
      at<Eight32>(&paths.ends[i + 8]).value &= ~(crossed[1] << 16);
    }
  }

  // The loads of eight paths go before their stores, since a load waits for the address of an earlier store.
  ALWAYS_INLINE void enter_children(Prefixes& prefixes) {
    const char* const letters = &grid_.lone_letters().text()[origin_];
    std::fill_n(&level().ends[size_], 8, End{});
    for (End *end = level().ends, *last = end + size_; end < last; end += 8) {
      size_t children[8];
#pragma GCC unroll 8
      for (size_t i = 0; i < 8; ++i) {
        children[i] = prefixes.child(end[i].prefix, static_cast<uint8_t>(letters[end[i].cell]) % 64U);
      }
#pragma GCC unroll 8
      for (size_t i = 0; i < 8; ++i) {
        at<uint16_t>(&end[i].prefix).value = static_cast<uint16_t>(children[i]);
        prefixes.child_has_path[children[i]] = 1;
      }
    }
  }

  const Grid& grid_;
  // The letters around each cell, a byte for each direction.
  std::vector<uint64_t> around_;
  Cell origin_ = 0;
  size_t length_ = 0;
  size_t size_ = 0;
  // The arrays lie in one block, which is not initialized: what stays untouched costs nothing.
  size_t room_ = std::min<size_t>(8192 + 6 * grid_.cells_end(), most_paths) / 64 * 64 + spare;
  std::unique_ptr<uint32_t[]> block_{new uint32_t[8 * room_]};
  Level levels_[2] = {{array<End>(0), array(1), array(6)}, {array<End>(2), array(3), array(7)}};
  uint32_t* going_on_ = array(4);
  // For each path, a bit for each direction in which it may go on, and in which it does.
  uint8_t* onward_ = array<uint8_t>(5);
  uint8_t* ways_ = onward_ + room_;
};

}  // namespace wordgrid
