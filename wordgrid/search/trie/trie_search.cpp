#include "wordgrid/search/trie/trie_search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "wordgrid/lanes/lanes.h"

namespace wordgrid {
namespace {

// A path's used cells are one 64-bit number on any grid. Its last cell has bit 9, and from there a row counts
// 8 and a column 1, modulo 64. Each step turns the number, so the last cell's neighbours always have the bits
//
//    0  1  2
//    8     10
//   16 17 18
constexpr uint32_t own_place = 9;

// By direction: how far a step turns the used cells, and the bit of the cell that it leads to.
constexpr std::array<Cell, directions> turns = Grid::steps_for(8);
alignas(32) constexpr Eight32 neighbour_bits = [] {
  Eight32 bits{};
  for (size_t i = 0; i < directions; ++i) bits[i] = 1U << (own_place + turns[i]);
  return bits;
}();

// Two cells share a bit only if they are so many steps apart, or more.
constexpr size_t steps_to_share_a_bit = 8;
constexpr size_t east = 4;

}  // namespace

TrieSearch::TrieSearch(std::shared_ptr<const WordTrie> trie, const Rules& rules)
    : trie_(std::move(trie)),
      nodes_(trie_->nodes().data()),
      cells_(trie_->codes(), rules.moves),
      found_in_(trie_->nodes().size()) {
  assert(!trie_->nodes().empty());
  for (size_t length = 0; length < points_.size(); ++length) {
    points_[length] = static_cast<uint32_t>(points(rules.scoring, length));
  }
}

// Lists the empty paths, and after them their ways.
void TrieSearch::start_paths() {
  size_t count = 0;
  for (const Cell cell : cells_.filled()) {
    paths_[count] = {WordTrie::root, cell - cells_.step(east), 0};
    count += (cells_.first_codes()[cell] & nodes_[WordTrie::root].codes) != 0;
  }
  for (size_t path = 0; path < count; ++path) {
    came_by_[count + path] = static_cast<uint32_t>(directions * path + east);
  }
  std::fill_n(word_lengths_.get(), count, 0);
  empty_paths_ = count;
  path_count_ = 2 * count;
}

// The path after a step, but still at its old node.
ALWAYS_INLINE TrieSearch::TriePath TrieSearch::stepped(const TriePath& path, size_t direction,
                                                       const TrieCells& cells) {
  return {path.node, path.cell + cells.step(direction),
          std::rotr(path.used, static_cast<int>(turns[direction] % 64)) | 1U << own_place};
}

// The loops copy the members that they use, since for all the compiler knows a store could change those.
ALWAYS_INLINE void TrieSearch::find_ways(auto lanes, size_t begin, size_t end, bool tests_used_cells) {
  const TriePath* const paths = paths_.get();
  const WordTrie::Node* const nodes = nodes_;
  const Eight32* const around = cells_.first_codes_around();
  uint8_t* const ways = ways_.get();
  uint8_t* const word_lengths = word_lengths_.get();
  const Eight32 tested = tests_used_cells ? neighbour_bits : Eight32{};
#pragma GCC unroll 2
  for (size_t i = begin; i < end; ++i) {
    const WordTrie::Node& node = nodes[paths[i].node];
    const uint32_t open =
        lanes.open_bits(around[paths[i].cell], node.codes, tested, load<uint32_t>(&paths[i].used));
    word_lengths[i] = node.word_length;
    ways[i] = static_cast<uint8_t>(open);
  }
}

// Lists the ways from `end` on, and returns the end of that list. It stops once there is no more room.
ALWAYS_INLINE size_t TrieSearch::take_ways(auto lanes, size_t begin, size_t end) {
  uint32_t* const came_by = came_by_.get();
  uint8_t* const ways = ways_.get();
  std::fill_n(ways + end, 8, 0);
  uint32_t* listed = came_by + end;
  for (size_t path = begin; path < end && listed < came_by + most_paths; path += 8) {
    listed = lanes.list_places(listed, ways + path, static_cast<uint32_t>(directions * path));
  }
  return static_cast<size_t>(listed - came_by);
}

// For ways into cells of a single code.
ALWAYS_INLINE void TrieSearch::enter_children(size_t begin, size_t end) {
  TriePath* const paths = paths_.get();
  const WordTrie::Node* const nodes = nodes_;
  const uint32_t* const came_by = came_by_.get();
  const uint32_t* const codes = cells_.first_codes();
#pragma GCC unroll 2
  for (size_t i = begin; i < end; ++i) {
    const size_t way = came_by[i];
    TriePath path = stepped(paths[way / directions], way % directions, cells_);
    path.node = nodes[path.node].child(codes[path.cell]);
    __builtin_prefetch(nodes + path.node);
    paths[i] = path;
  }
}

// For ways that were found without a test of the used cells. Where a cell's bit is set, this walks back along
// the path to see if it is the same cell.
size_t TrieSearch::drop_crossings(size_t begin, size_t end) {
  const auto crosses = [this](uint32_t way) {
    size_t path = way / directions;
    if ((paths_[path].used & neighbour_bits[way % directions]) == 0) return false;
    const Cell cell = paths_[path].cell + cells_.step(way % directions);
    while (path >= empty_paths_ && paths_[path].cell != cell) path = came_by_[path] / directions;
    return path >= empty_paths_;
  };
  return static_cast<size_t>(std::remove_if(&came_by_[begin], &came_by_[end], crosses) - came_by_.get());
}

// Takes the ways into other cells off the list, and returns them.
std::span<const uint32_t> TrieSearch::set_other_ways_aside(size_t begin) {
  size_t kept = begin;
  size_t others = 0;
  for (const uint32_t way : std::span(&came_by_[begin], path_count_ - begin)) {
    const bool is_other = cells_.is_other(paths_[way / directions].cell + cells_.step(way % directions));
    came_by_[kept] = found_[others] = way;
    kept += !is_other;
    others += is_other;
  }
  path_count_ = kept;
  return {found_.get(), others};
}

ALWAYS_INLINE void TrieSearch::add_path(uint32_t way, const TriePath& path) {
  if (path_count_ == most_paths) return;
  __builtin_prefetch(nodes_ + path.node);
  came_by_[path_count_] = way;
  paths_[path_count_++] = path;
}

// Adds a path for each letter that can follow. Inside an escaped letter, so many digits are left.
void TrieSearch::enter_any_letter(uint32_t way, TriePath path, size_t digits_left) {
  const WordTrie::Node node = nodes_[path.node];
  path.node = node.first_child;
  for (uint32_t rest = node.codes; rest != 0; rest &= rest - 1, ++path.node) {
    if (rest == 1U << TrieCodes::escape) {
      enter_any_letter(way, path, TrieCodes::escaped_digits);
    } else if (digits_left > 1) {
      enter_any_letter(way, path, digits_left - 1);
    } else {
      add_path(way, path);
    }
  }
}

ALWAYS_INLINE void TrieSearch::enter_other_cell(uint32_t way) {
  const TriePath start = stepped(paths_[way / directions], way % directions, cells_);
  for (std::string_view codes : cells_.readings_of(start.cell)) {
    if (codes.empty()) return enter_any_letter(way, start, 0);
    TriePath path = start;
    for (; !codes.empty() && (nodes_[path.node].codes & 1U << codes[0]) != 0; codes.remove_prefix(1)) {
      path.node = nodes_[path.node].child(1U << codes[0]);
    }
    if (codes.empty()) add_path(way, path);
  }
}

// Keeps the first path of each word, and adds up their points.
ALWAYS_INLINE void TrieSearch::list_words(auto lanes) {
  const TriePath* const paths = paths_.get();
  uint8_t* const word_lengths = word_lengths_.get();
  uint32_t* const found = found_.get();
  uint32_t* end = found;
  std::fill_n(word_lengths + path_count_, chunk_size, 0);
  for (size_t first = 0, count = path_count_; first < count; first += chunk_size) {
    const uint64_t are_words = ~lanes.equal_bits(word_lengths + first, 0);
    end = lanes.list_places(end, reinterpret_cast<const uint8_t*>(&are_words), static_cast<uint32_t>(first));
  }

  if (search_number_ == UINT8_MAX) {
    std::ranges::fill(found_in_, 0);
    search_number_ = 0;
  }
  const uint8_t number = ++search_number_;
  uint8_t* const found_in = found_in_.data();
  size_t words = 0;
  uint64_t score = 0;
#pragma GCC unroll 2
  for (const uint32_t path : std::span(found, end)) {
    const uint32_t is_new = std::exchange(found_in[paths[path].node], number) != number;
    found[words] = path;
    words += is_new;
    score += -is_new & points_[word_lengths[path]];
  }
  tally_ = {words, score};
}

bool TrieSearch::search(const WrittenGrid& grid) {
  assert(takes(grid));
  if (grid.capitals.size() > WordTrie::longest_word && !trie_->has_all_words()) return false;
  cells_.read(grid);
  start_paths();
  const bool is_wide = std::max(grid.rows, grid.columns) > steps_to_share_a_bit;
  return with_lanes([this, is_wide](auto lanes) IN_LANES {
    for (size_t begin = empty_paths_, length = 1; begin < path_count_; ++length) {
      const std::span<const uint32_t> other_ways =
          cells_.has_others() ? set_other_ways_aside(begin) : std::span<const uint32_t>();
      enter_children(begin, path_count_);
      for (const uint32_t way : other_ways) enter_other_cell(way);
      const size_t end = path_count_;
      const bool are_bits_exact = !is_wide || length < steps_to_share_a_bit;
      find_ways(lanes, begin, end, are_bits_exact);
      path_count_ = take_ways(lanes, begin, end);
      if (path_count_ >= most_paths) return false;
      if (!are_bits_exact) path_count_ = drop_crossings(end, path_count_);
      begin = end;
    }
    list_words(lanes);
    return true;
  });
}

std::span<const std::string_view> TrieSearch::spellings() {
  spellings_.resize(tally_.words);
  for (const uint32_t* path = found_.get(); std::string_view & spelling : spellings_) {
    spelling = trie_->spelling_at(paths_[*path++].node);
    __builtin_prefetch(spelling.data());
  }
  return spellings_;
}

void TrieSearch::path_of(size_t word, Path& path) const {
  path.clear();
  for (size_t at = found_[word]; at >= empty_paths_; at = came_by_[at] / directions) {
    path.push_back(paths_[at].cell);
  }
  std::ranges::reverse(path);
}

}  // namespace wordgrid
