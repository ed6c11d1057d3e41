#include "wordgrid/search/trie/trie_search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "wordgrid/lanes/bit_lists.h"
#include "wordgrid/lanes/lanes.h"

namespace wordgrid {
namespace {

constexpr uint64_t bit_of(size_t cell) { return uint64_t{1} << cell % 64; }

}  // namespace

bool TrieSearch::takes(const WrittenGrid& grid) { return grid.rows * grid.columns <= most_cells; }

TrieSearch::TrieSearch(std::shared_ptr<const WordTrie> trie, Moves moves)
    : trie_(std::move(trie)),
      nodes_(trie_->nodes().data()),
      shape_{0, 0, moves},
      is_found_(trie_->nodes().size() / 64 + 1) {
  assert(!trie_->nodes().empty());
}

void TrieSearch::map_neighbours() {
  words_ = std::bit_ceil((shape_.area() + 63) / 64);
  neighbours_.fill(0);
  for (size_t cell = 0; cell < shape_.area(); ++cell) {
    shape_.visit_neighbours(cell,
                            [&](size_t other) { neighbours_[cell * words_ + other / 64] |= bit_of(other); });
  }
  std::fill_n(&neighbours_[outside * words_], words_, UINT64_MAX);
  for (auto& table : cells_with_) std::fill_n(table.begin(), words_, 0);
}

void TrieSearch::read_cells(const WrittenGrid& grid) {
  std::array<std::array<uint64_t, 32>, most_words> cells_by_code{};
  other_cells_.clear();
  std::string codes;
  for (size_t cell = 0; cell < shape_.area(); ++cell) {
    const std::u16string_view letters = grid.cell(cell);
    codes.clear();
    for (const char16_t letter : letters) {
      if (letter == either) other_cells_.push_back({cell, std::exchange(codes, {})});
      if (letter != either && letter != blank) trie_->codes().append(codes, letter);
    }
    if (letters.size() == 1 && codes.size() == 1) {
      code_at_[cell] = static_cast<uint8_t>(codes[0]);
      cells_by_code[cell / 64][code_at_[cell]] |= bit_of(cell);
    } else if (!letters.empty()) {
      other_cells_.push_back({cell, codes});
    }
  }
  // The tables are filled a code at a time. The cells for the set 0b110 are those for 0b010, which are known
  // by then, and those of code 2.
  for (size_t word = 0, words = words_; word < words; ++word) {
    for (size_t code = 0; code < 32; ++code) {
      uint64_t* const table = &cells_with_[code / 8][word];
      const size_t half = words << code % 8;
      for (size_t set = 0; set < half; set += words) {
        table[half + set] = table[set] | cells_by_code[word][code];
      }
    }
  }
}

// Notes the words among the paths from `begin` on, and extends those paths into the cells of a single code.
// Returns false if there is no room.
template <size_t Words>
ALWAYS_INLINE bool TrieSearch::extend_paths(size_t begin) {
  const WordTrie::Node* const nodes = nodes_;
  TriePath* const paths = paths_.get();
  uint64_t* const used = used_cells_.get();
  const size_t end = path_count_;
  uint32_t* found = &found_[found_count_];
  uint32_t* last_way = ways_.get();
  const uint32_t* const full = last_way + (most_paths - end);
  for (size_t i = begin; i < end; ++i) {
    const WordTrie::Node node = nodes[paths[i].node];
    *found = static_cast<uint32_t>(i);
    found += node.word_length != 0;
#pragma GCC unroll 4
    for (size_t word = 0; word < Words; ++word) {
      const auto cells_for = [&](size_t byte) IN_LANES {
        return cells_with_[byte][(node.codes >> 8 * byte & 255) * Words + word];
      };
      const uint64_t open =
          neighbours_[paths[i].way % ways_of_a_path * Words + word] & ~used[i * Words + word];
      last_way = list_bits<3>(last_way, ways_of_a_path * i + 64 * word,
                              open & (cells_for(0) | cells_for(1) | cells_for(2) | cells_for(3)));
    }
    if (last_way >= full) return false;
  }
  found_count_ = static_cast<size_t>(found - found_.get());

  size_t next = end;
  for (const uint32_t* way = ways_.get(); way != last_way; ++way, ++next) {
    const size_t shorter = *way / ways_of_a_path;
    const size_t cell = *way % most_cells;
    const uint32_t child = nodes[paths[shorter].node].child(code_at_[cell]);
    __builtin_prefetch(nodes + child);
    paths[next] = {child, *way};
    std::memcpy(&used[next * Words], &used[shorter * Words], 8 * Words);
    used[next * Words + cell / 64 % Words] |= bit_of(cell);
  }
  path_count_ = next;
  return true;
}

bool TrieSearch::search(const WrittenGrid& grid) {
  assert(takes(grid));
  if (grid.capitals.size() > WordTrie::longest_word && !trie_->has_all_words()) return false;
  if (grid.rows != shape_.rows || grid.columns != shape_.columns) {
    shape_ = {grid.rows, grid.columns, shape_.moves};
    map_neighbours();
  }
  read_cells(grid);
  paths_[0] = {WordTrie::root, outside};
  std::fill_n(used_cells_.get(), words_, 0);
  path_count_ = 1;
  found_count_ = 0;
  for (size_t begin = 0, end = 1; begin < end; begin = std::exchange(end, path_count_)) {
    const bool fits = with_lanes([&](auto /*lanes*/) IN_LANES {
      return words_ == 1   ? extend_paths<1>(begin)
             : words_ == 2 ? extend_paths<2>(begin)
                           : extend_paths<most_words>(begin);
    });
    if (!fits) return false;
    for (size_t path = begin; !other_cells_.empty() && path < end; ++path) {
      enter_other_cells(path);
      if (path_count_ == most_paths) return false;
    }
  }
  drop_repeats();
  return true;
}

void TrieSearch::enter_other_cells(size_t path) {
  const TriePath shorter = paths_[path];
  const uint64_t* const around = &neighbours_[shorter.way % ways_of_a_path * words_];
  const uint64_t* const used = &used_cells_[path * words_];
  for (const auto& [cell, codes] : other_cells_) {
    if ((around[cell / 64] & ~used[cell / 64] & bit_of(cell)) == 0) continue;
    TriePath longer = {shorter.node, static_cast<uint32_t>(ways_of_a_path * path + cell)};
    std::string_view rest = codes;
    for (; !rest.empty() && nodes_[longer.node].has_child(static_cast<uint8_t>(rest[0]));
         rest.remove_prefix(1)) {
      longer.node = nodes_[longer.node].child(static_cast<uint8_t>(rest[0]));
    }
    if (codes.empty()) {
      enter_any_letter(longer, 0);
    } else if (rest.empty()) {
      add_path(longer);
    }
  }
}

// Adds a path for each letter that can follow. Inside an escaped letter, so many digits are left.
void TrieSearch::enter_any_letter(TriePath path, size_t digits_left) {
  const WordTrie::Node node = nodes_[path.node];
  path.node = node.first_child;
  for (uint32_t rest = node.codes; rest != 0; rest &= rest - 1, ++path.node) {
    if (rest == 1U << TrieCodes::escape) {
      enter_any_letter(path, TrieCodes::escaped_digits);
    } else if (digits_left > 1) {
      enter_any_letter(path, digits_left - 1);
    } else {
      add_path(path);
    }
  }
}

void TrieSearch::add_path(const TriePath& path) {
  if (path_count_ == most_paths) return;
  const size_t cell = path.way % most_cells;
  uint64_t* const used = &used_cells_[path_count_ * words_];
  std::copy_n(&used_cells_[path.way / ways_of_a_path * words_], words_, used);
  used[cell / 64] |= bit_of(cell);
  paths_[path_count_++] = path;
}

// Keeps the first path of each word.
void TrieSearch::drop_repeats() {
  size_t kept = 0;
  for (size_t word = 0, count = found_count_; word < count; ++word) {
    const uint32_t node = node_of(word);
    const uint64_t bit = uint64_t{1} << node % 64;
    found_[kept] = found_[word];
    kept += (is_found_[node / 64] & bit) == 0;
    is_found_[node / 64] |= bit;
  }
  found_count_ = kept;
  for (size_t word = 0; word < kept; ++word) is_found_[node_of(word) / 64] = 0;
}

void TrieSearch::path_of(size_t word, Path& path) const {
  const size_t columns = shape_.columns;
  path.clear();
  for (uint32_t way = paths_[found_[word]].way; way != outside; way = paths_[way / ways_of_a_path].way) {
    const size_t cell = way % most_cells;
    path.push_back(static_cast<Cell>((cell / columns + 1) * Grid::stride_for(columns) + cell % columns + 1));
  }
  std::ranges::reverse(path);
}

}  // namespace wordgrid
