#include "wordgrid/search/flood/paths.h"

#include "wordgrid/lanes/lanes.h"

namespace wordgrid {
namespace {

// By set of ways, a byte for each of them in turn: the directions that do not lead straight back. The way
// back from direction d is 7 - d, which is bit 128 >> d.
constexpr auto onward_directions = [] {
  std::array<uint64_t, 256> lists{};
  for (size_t ways = 0; ways < 256; ++ways) {
    for (size_t i = 0; i < 8; ++i) lists[ways] |= uint64_t{255U ^ 128U >> bit_positions[ways][i]} << 8 * i;
  }
  return lists;
}();

// No path gets further than this from its first cell.
constexpr Cell reach_of(Cell stride) { return tuning::longest_flooded * (stride + 1); }
static_assert(tuning::widest_band + size_t{2} * reach_of(Grid::stride_for(longest_side)) <= 65536,
              "a cell has 16 bits");

// Lists each cell from `first` up to `end` whose byte is `letter`, plus `offset`. Returns the list's new end.
template <class Lanes>
ALWAYS_INLINE uint32_t* list_cells(Lanes lanes, const char* letters, size_t letter, Cell first, Cell end,
                                   uint32_t* list, size_t offset) {
  for (size_t cell = first; cell < end; cell += chunk_size) {
    const uint64_t bits = lanes.equal_bits(letters + cell, static_cast<char>(letter));
    list = list_bits<8>(list, offset + cell, bits & first_bits(end - cell));
  }
  return list;
}

}  // namespace

Paths::Paths(const Grid& grid) : grid_(grid), around_(grid.cells_end()) {
  assert(memory_used_ == room_ * bytes_for_a_path);
  std::string letters(grid.lone_letters().text());
  for (char& letter : letters) letter = code_or_hole(static_cast<uint8_t>(letter));
  const auto three_at = [&](Cell cell) -> uint64_t { return load<uint32_t>(&letters[cell - 1]); };
  const uint64_t allowed = grid.has_diagonals() ? UINT64_MAX : 0x00FF00FFFF00FF00;
  for (Cell row = grid.stride(), cell = row + 1; cell + row + 1 < grid.cells_end(); ++cell) {
    around_[cell] = allowed & ((three_at(cell - row) & 0xFFFFFF) | (three_at(cell) & 0xFF) << 24 |
                               (three_at(cell) & 0xFF0000) << 16 | three_at(cell + row) << 40);
  }
  for (size_t ways = 0; ways < 256; ++ways) {
    for (size_t i = 0; i < 8; ++i) steps_of_ways_[ways][i] = grid.steps()[bit_positions[ways][i]];
  }
  if (!grid.has_choices()) return;
  choice_letters_.resize(grid.cells_end());
  ways_to_choices_.resize(grid.cells_end());
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (!grid.is_choice(cell)) continue;
    if (grid.choices_at(cell).empty()) choice_letters_[cell] = UINT64_MAX;
    for (const Letter letter : grid.choices_at(cell)) {
      choice_letters_[cell] |= uint64_t{1} << code_or_hole(letter);
    }
    for (size_t way = 0; way < directions; ++way) {
      if (grid.steps()[way] != 0) {
        ways_to_choices_[cell - grid.steps()[way]] |= static_cast<uint8_t>(1 << way);
      }
    }
  }
}

bool Paths::start(Cell first, Cell end, Prefixes& prefixes) {
  assert(end - first <= tuning::widest_band);
  origin_ = first - std::min(first, reach_of(grid_.stride()));
  length_ = 1;
  size_ = with_lanes([&, letters = grid_.lone_letters().text().data()](auto lanes) IN_LANES {
    uint32_t* list = listed_;
    for (uint64_t rest = prefixes.letters(1); rest != 0; rest &= rest - 1) {
      const size_t letter = common::lowest_bit(rest);
      const size_t child = prefixes.child(1, letter);
      const uint32_t* const before = list;
      list = list_cells(lanes, letters, letter, first, end, list, (child << 16) - origin_);
      prefixes.child_has_path[child] = list != before;
    }
    return static_cast<size_t>(list - listed_);
  });
  const Level paths = level();
  std::memcpy(paths.ends, listed_, size_ * sizeof(End));
  for (Cell cell = first; grid_.has_choices() && cell < end; ++cell) {
    for (uint64_t rest = choice_letters_[cell] & prefixes.letters(1); rest != 0; rest &= rest - 1) {
      if (size_ == room_ - spare) return false;
      const size_t child = prefixes.child(1, common::lowest_bit(rest));
      paths.ends[size_++] = {static_cast<uint16_t>(cell - origin_), static_cast<uint16_t>(child)};
      prefixes.child_has_path[child] = 1;
    }
  }
  std::fill_n(paths.trails, size_, 0);
  std::fill_n(onward_, size_, 255);
  add_dead_paths();
  path_of_prefix_.clear();
  return true;
}

bool Paths::extend(Prefixes& prefixes, size_t limit) {
  assert(length_ < tuning::longest_flooded);
  limit = std::min(limit, room_ - spare);
  size_t ways = find_ways(prefixes);
  if (grid_.has_choices()) ways += add_ways_to_choices(prefixes);
  if (ways > limit) return false;
  take_ways(list_paths(ways_));      // Over half of the paths have no way.
  if (length_ > 3) drop_crossing();  // A shorter path could only step straight back.
  path_of_prefix_.clear();
  if (grid_.has_choices()) return enter_choices(prefixes, limit);
  enter_children(prefixes);
  return true;
}

// The loops take several paths at once, so some must follow the last.
void Paths::add_dead_paths() {
  std::fill_n(&level().ends[size_], 8, End{});
  std::fill_n(&level().trails[size_], 8, 0);
  if (has_older_trails()) std::fill_n(&level().older_trails[size_], 8, 0);
  std::fill_n(&onward_[size_], 8, 0);
}

// Tests the eight neighbours of four paths at a time. Returns the number of ways.
size_t Paths::find_ways(const Prefixes& prefixes) {
  return with_lanes([this, &prefixes](auto lanes) IN_LANES {
    const uint64_t* const around = &around_[origin_];
    const uint64_t* const wanted = prefixes.wanted.data();
    const End* end = level().ends;
    const uint8_t* const onward = onward_;
    uint8_t* const ways = ways_;
    size_t count = 0;
    for (size_t path = 0, size = size_; path < size; path += 4, end += 4) {
      const uint32_t bits =
          load<uint32_t>(onward + path) &
          lanes.member_bits(
              {around[end[0].cell], around[end[1].cell], around[end[2].cell], around[end[3].cell]},
              {wanted[end[0].prefix], wanted[end[1].prefix], wanted[end[2].prefix], wanted[end[3].prefix]});
      store(ways + path, bits);
      count += common::count_bits(bits);
    }
    return count;
  });
}

// A path may step on any choice, unless its prefix wants no letter. Returns the number of such ways.
size_t Paths::add_ways_to_choices(const Prefixes& prefixes) {
  return with_lanes([&prefixes, ends = level().ends, size = size_, to_choices = &ways_to_choices_[origin_],
                     onward = onward_, ways = ways_](auto /*lanes*/) IN_LANES {
    size_t count = 0;
    for (size_t path = 0; path < size; ++path) {
      const int wants_letter = prefixes.letters(ends[path].prefix) != 0;
      const auto more = static_cast<uint8_t>(to_choices[ends[path].cell] & onward[path] & -wants_letter);
      ways[path] |= more;
      count += common::count_bits(more);
    }
    return count;
  });
}

// Lists the paths whose byte is not 0, and returns the end of the list.
const uint32_t* Paths::list_paths(uint8_t* bytes) {
  std::fill_n(&bytes[size_], chunk_size, 0);
  return with_lanes([bytes, size = size_, list = listed_](auto lanes) IN_LANES {
    uint32_t* last = list;
    for (uint32_t first = 0; first < size; first += chunk_size) {
      uint64_t bits = ~lanes.equal_bits(bytes + first, 0);
#pragma GCC unroll 8
      for (uint32_t i = 0; i < 64; i += 8, bits >>= 8) {
        lanes.store_sums(last, bit_positions[bits % 256], first + i);
        last += common::count_bits(bits % 256);
      }
    }
    return last;
  });
}

// For each listed path, writes eight longer ones and keeps as many as it has ways.
void Paths::take_ways(const uint32_t* last) {
  const Level from = level();
  ++length_;
  const Level to = level();
  for (size_t i = 0; length_ == trail_steps + 2 && i < size_; ++i) {
    from.older_trails[i] = std::exchange(from.trails[i], 0);
  }
  size_ = with_lanes([=, this, ways_of = ways_, onward = onward_](auto lanes) IN_LANES {
    size_t made = 0;
    for (const uint32_t* path = listed_; has_older_trails() && path != last; ++path) {
      lanes.store_sums(&to.older_trails[made], {}, from.older_trails[*path]);
      made += common::count_bits(ways_of[*path]);
    }
    made = 0;
#pragma GCC unroll 4
    for (const uint32_t* next = listed_; next != last; ++next) {
      const size_t path = *next;
      const size_t ways = ways_of[path];
      lanes.store_sums(&to.trails[made], bit_positions[ways], 16 * from.trails[path] + 1);
      lanes.store_sums(&to.ends[made], steps_of_ways_[ways], load<uint32_t>(&from.ends[path]));
      store(onward + made, onward_directions[ways]);
      // Stores are made in order, so one that misses the cache holds up the rest.
      __builtin_prefetch(&to.ends[made + 96]);
      __builtin_prefetch(&to.trails[made + 96]);
      made += common::count_bits(ways);
    }
    return made;
  });
  add_dead_paths();
}

// A path that has come back to one of its cells moves to prefix 0.
void Paths::drop_crossing() {
  with_lanes([paths = level(), size = size_, has_older = has_older_trails()](auto lanes) IN_LANES {
    for (size_t i = 0; i < size; i += 8) {
      lanes.clear_crossed(&paths.ends[i], &paths.trails[i], has_older ? &paths.older_trails[i] : nullptr);
    }
  });
}

// Moves each path from its prefix to the child for the letter that it has stepped on. The loads of eight
// paths go before their stores, since a load may wait for the address of an earlier store.
void Paths::enter_children(Prefixes& prefixes) {
  with_lanes([this, &prefixes](auto /*lanes*/) IN_LANES {
    const char* const letters = &grid_.lone_letters().text()[origin_];
    for (End *end = level().ends, *last = end + size_; end < last; end += 8) {
      size_t children[8];
#pragma GCC unroll 8
      for (size_t i = 0; i < 8; ++i) {
        children[i] = prefixes.child(end[i].prefix, static_cast<uint8_t>(letters[end[i].cell]) % 64U);
      }
#pragma GCC unroll 8
      for (size_t i = 0; i < 8; ++i) {
        end[i].prefix = static_cast<uint16_t>(children[i]);
        prefixes.child_has_path[children[i]] = 1;
      }
    }
  });
}

// The same in a grid with choices. A path that has stepped on one is replaced by a path for each letter that
// the choice can be and its prefix wants. Returns false if they pass the limit.
bool Paths::enter_choices(Prefixes& prefixes, size_t limit) {
  const Level paths = level();
  const uint64_t* const choices = &choice_letters_[origin_];
  uint8_t* const is_on_choice = ways_;
  for (size_t path = 0, size = size_; path < size; ++path) {
    is_on_choice[path] = choices[paths.ends[path].cell] != 0;
  }
  const auto count = static_cast<size_t>(list_paths(is_on_choice) - listed_);
  // Those paths are set aside where the shorter ones were, and die in their own places.
  End* const set_aside = levels_[1 - length_ % 2].ends;
  for (size_t i = 0; i < count; ++i) set_aside[i] = std::exchange(paths.ends[listed_[i]], {});
  enter_children(prefixes);
  size_ = with_lanes([=, this, &prefixes, has_older = has_older_trails(), onward = onward_](auto /*lanes*/)
                         IN_LANES {
                           size_t made = size_;
                           for (size_t i = 0; i < count && made <= limit; ++i) {
                             const size_t path = listed_[i];
                             const End end = set_aside[i];
                             for (uint64_t rest = choices[end.cell] & prefixes.letters(end.prefix); rest != 0;
                                  rest &= rest - 1, ++made) {
                               const size_t child = prefixes.child(end.prefix, common::lowest_bit(rest));
                               paths.ends[made] = {end.cell, static_cast<uint16_t>(child)};
                               paths.trails[made] = paths.trails[path];
                               if (has_older) paths.older_trails[made] = paths.older_trails[path];
                               onward[made] = onward[path];
                               prefixes.child_has_path[child] = 1;
                             }
                           }
                           return made;
                         });
  add_dead_paths();
  return size_ <= limit;
}

void Paths::path_of(size_t prefix, Path& cells) {
  const Level paths = level();
  if (path_of_prefix_.empty()) {
    path_of_prefix_.resize(tuning::largest_batch + 1);
    for (uint32_t path = 0; path < size_; ++path) path_of_prefix_[paths.ends[path].prefix] = path;
  }
  const size_t path = path_of_prefix_[prefix];
  assert(paths.ends[path].prefix == prefix);
  cells.reserve(tuning::longest_flooded);
  cells.assign(1, origin_ + paths.ends[path].cell);
  for (uint32_t trail : {paths.trails[path], has_older_trails() ? paths.older_trails[path] : 0}) {
    for (; trail != 0; trail /= 16) cells.push_back(cells.back() - grid_.steps()[trail % 16 - 1]);
  }
  std::ranges::reverse(cells);
}

}  // namespace wordgrid
