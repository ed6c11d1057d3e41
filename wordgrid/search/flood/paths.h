// All the paths that spell flood's live prefixes of one length. Tiles of several letters read as holes.
//
// A path is not a list of cells, but three numbers: its last cell, the prefix that it spells, and its trail.
// The trail has the directions of its steps, in four bits each, and serves to tell whether it has crossed
// itself. Directions are numbered in reading order, so opposite ones add up to 7:
//
//   0 1 2
//   3 . 4
//   5 6 7
//
// A way is a direction in which a path finds a letter that its prefix wants. Going on by a letter is four
// flat loops of a few cycles a path, with no branch on the data: find the ways, take them, drop the paths
// that cross themselves, and move the others to their longer prefixes.
#pragma once

#include <utility>

#include "wordgrid/search/flood/prefixes.h"

namespace wordgrid {

class Paths {
 public:
  explicit Paths(const Grid& grid);

  // Both find the paths of the children of `prefixes`, and note which children have one. `start` has only the
  // empty prefix, and takes the cells from `first` up to `end`. Both fail if there is no room, and
  // `extend` also past the limit.
  bool start(Cell first, Cell end, Prefixes& prefixes);
  bool extend(Prefixes& prefixes, size_t limit);

  size_t size() const { return size_; }
  // For a prefix that has one.
  void path_of(size_t prefix, Path& cells);

 private:
  // As one 32-bit number, a step can be added to it.
  struct End {
    // Counted from `origin_`.
    uint16_t cell;
    uint16_t prefix;
  };

  // The paths of one length. When their trails are full, those become the older ones, and new trails begin.
  static constexpr size_t trail_steps = 8;
  static_assert(tuning::longest_flooded <= 2 * trail_steps);
  struct Level {
    End* ends;
    uint32_t* trails;
    uint32_t* older_trails;
  };

  // An array with an item for each path that there is room for.
  template <class Value>
  Value* new_array() {
    return reinterpret_cast<Value*>(
        &memory_[std::exchange(memory_used_, memory_used_ + room_ * sizeof(Value))]);
  }
  Level level() const { return levels_[length_ % 2]; }
  bool has_older_trails() const { return length_ > trail_steps + 1; }

  size_t find_ways(const Prefixes& prefixes);
  size_t add_ways_to_choices(const Prefixes& prefixes);
  const uint32_t* list_paths(uint8_t* bytes);
  void take_ways(const uint32_t* last);
  void drop_crossing();
  void enter_children(Prefixes& prefixes);
  bool enter_choices(Prefixes& prefixes, size_t limit);
  void add_dead_paths();

  const Grid& grid_;
  // By cell, the letters around it: a byte for each direction.
  std::vector<uint64_t> around_;
  // By set of ways, what each of them adds to an End.
  std::array<Eight32, 256> steps_of_ways_;
  // By cell, and empty in a grid without choices: a bit for each letter that a choice can be, and for each
  // direction in which there is a choice.
  std::vector<uint64_t> choice_letters_;
  std::vector<uint8_t> ways_to_choices_;
  Cell origin_ = 0;
  size_t length_ = 0;
  size_t size_ = 0;

  // The arrays below share one piece of memory, which is not initialized: what stays untouched costs nothing.
  static constexpr size_t bytes_for_a_path = 30;
  size_t room_ = tuning::room_for_paths(grid_.cells_end(), grid_.has_choices()) / 64 * 64 + spare;
  std::unique_ptr<std::byte[]> memory_{new std::byte[room_ * bytes_for_a_path]};
  size_t memory_used_ = 0;
  // Even and odd lengths take turns.
  Level levels_[2] = {{new_array<End>(), new_array<uint32_t>(), new_array<uint32_t>()},
                      {new_array<End>(), new_array<uint32_t>(), new_array<uint32_t>()}};
  // The numbers of the paths that a loop is to work on.
  uint32_t* listed_ = new_array<uint32_t>();
  // By path: a bit for each direction but straight back, and for each of its ways.
  uint8_t* onward_ = new_array<uint8_t>();
  uint8_t* ways_ = new_array<uint8_t>();
  // Filled by the first `path_of` of each length.
  std::vector<uint32_t> path_of_prefix_;
};

}  // namespace wordgrid
