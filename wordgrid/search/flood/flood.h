// Looks for some thousand lines at once, a letter at a time, in a few cycles for each path and each edge.
//
// The lines imply a trie. A line becomes an edge of it at the letter where it parts from the line before, and
// until then that line leads it: of CAT, CATS, COW the first is an edge from its C, and the last from its O.
// An edge with no path is dead, and the lines that it leads are never read.
#pragma once

#include "wordgrid/search/flood/prefix_paths.h"
#include "wordgrid/search/line_index.h"
#include "wordgrid/search/pacer.h"
#include "wordgrid/search/word_set.h"
#ifndef CONTEST_ENTRY
#include "wordgrid/search/flood/tile_paths.h"
#include "wordgrid/search/period.h"
#endif

namespace wordgrid {

// Any order of the lines is right; sorted is fast.
class Flood {
 public:
  // A line's result is the length of its word if that was found, or one of these.
  static constexpr uint8_t absent = 0;
  // Too crowded, too long, with an unusual character, or able to use a tile.
  static constexpr uint8_t undecided = 127;

  Flood(const Grid& grid, bool with_paths, Pacer& pacer)
      : codes(grid.alphabet()),
        found_paths(with_paths ? largest_batch : 0),
        cells_end_(grid.cells_end()),
        pacer_(pacer),
        paths_(grid) {
#ifndef CONTEST_ENTRY
    cells_end_ =
        static_cast<Cell>(std::min<size_t>(cells_end_, Period(grid).cells_end(PrefixPaths::longest)));
    if (has_many_tiles(grid)) tile_paths_ = std::make_unique<TilePaths>(grid);
    codes.mark_tiles(grid, !tile_paths_);
#endif
  }

  // Every batch finds the paths of its first letters anew, so it is as large as the room for paths allows.
  size_t batch_size() const {
    return std::min(largest_batch, 1024 * PrefixPaths::most_paths / paths_.band_size());
  }

  template <class Lanes>
  ALWAYS_INLINE void search(Lanes lanes, const LineBatch& lines) {
    assert(lines.size > 0 && lines.size <= batch_size());
    lines_ = lines;
    std::fill_n(results.data(), lines.size + chunk_size, absent);
    std::fill_n(std::copy_n(lines.shared, lines.size, shared_.data()), chunk_size, 0);
    shared_[0] = 0;
    // These are read, and ignored, for lines that have not been edges.
    std::fill_n(edge_lives_.data(), lines.size + chunk_size, 0);
    std::fill_n(prefix_of_line_.data(), lines.size, 0);
    for (Cell band = 0; band < cells_end_; band += paths_.band_size()) {
      if (band > 0) hide_concluded_lines();
      search_band(lanes, band);
    }
  }

  LetterCodes codes;
  // By line. A line that was found also has its first letters as a WordSet packs them, and perhaps its path.
  BatchArray<uint8_t> results;
  BatchArray<uint64_t> found_words;
  std::vector<Path> found_paths;

 private:
  // 64 lines in a row, with a bit for each that is live, and for each that is an edge.
  struct Group {
    size_t first_line;
    uint64_t live;
    uint64_t edges;
  };

  // Short words are found in the first band, and would have the most paths in all the others. A line that
  // shares everything is never an edge; the next one must then part wherever it did.
  void hide_concluded_lines() {
    uint8_t least = 0;
    for (size_t line = 0; line < lines_.size; ++line) {
      least = std::min(least, shared_[line]);
      const uint8_t concluded = results[line] != absent ? 127 : 0;
      shared_[line] = least | concluded;
      least |= concluded ^ 127;
    }
  }

  template <class Lanes>
  ALWAYS_INLINE void search_band(Lanes lanes, Cell band) {
    group_count_ = 0;
    for (size_t line = 0; line < lines_.size; line += 64) {
      groups_[group_count_++] = {line, first_bits(lines_.size - line), line == 0};
    }
    edge_lives_[0] = 1;
    packed_[0][1] = 0;
    size_t live_before = lines_.size;
    for (size_t length = 0, prefix_count = 1; group_count_ > 0; ++length) {
      const size_t live_lines = find_edges(lanes, (length + 1) * codes.width());
      prefix_count = read_edges(length * codes.width(), prefix_count);
      conclude_edges(lanes, length);
      // Past this many paths, reach sets decide the lines sooner; the more so, the faster lines are dying.
      const size_t lasting =
          live_lines * live_lines / std::exchange(live_before, std::max<size_t>(live_lines, 1));
      const size_t crowd = 512 + live_lines + lasting * paths_.band_size() / 512;
      if (length == PrefixPaths::longest || !find_paths(lanes, band, length, crowd)) {
        return give_up_live_lines();
      }
      pass_on_to_children(length);
      pacer_.spend(paths_.size() + edge_count_);
    }
  }

  // Of the prefixes that are one letter longer. Returns false if they are more than `crowd`.
  template <class Lanes>
  ALWAYS_INLINE bool find_paths(Lanes lanes, Cell band, size_t length, size_t crowd) {
    const Cell band_end = std::min(band + paths_.band_size(), cells_end_);
#ifndef CONTEST_ENTRY
    if (tile_paths_) {
      const bool avx2 = std::is_same_v<Lanes, Avx2Lanes>;
      if (length == 0) tile_paths_->start(avx2, band, band_end, prefixes_);
      pacer_.spend(tile_paths_->size());
      return length == 0 || tile_paths_->extend(avx2, prefixes_, crowd);
    }
#endif
    if (length == 0) paths_.start(lanes, band, band_end, prefixes_);
    return length == 0 || paths_.extend(lanes, prefixes_, crowd);
  }

  // Lists the live lines that part from the line before within so many bytes. Returns how many are live.
  template <class Lanes>
  ALWAYS_INLINE size_t find_edges(Lanes lanes, size_t bytes) {
    Group* kept = groups_.data();
    const Group** with_edges = groups_with_edges_.data();
    size_t live_lines = 0;
    uint64_t borrow = 0;
    for (const Group *group = kept, *end = kept + group_count_; group != end; ++group) {
      const size_t first = group->first_line;
      const uint64_t dead = group->edges & lanes.equal_bits(&edge_lives_[first], 0);
      const uint64_t alive = group->edges ^ dead;
      // A subtraction sets the bits from each live edge up to the next dead one: 0b1000 - 0b0010 = 0b0110.
      const uint64_t live = group->live & ((dead - alive - borrow) | alive) & ~dead;
      const uint64_t edges = live & lanes.less_bits(&shared_[first], static_cast<char>(bytes));
      borrow = live >> 63;
      live_lines += common::count_bits(live);
      *kept = {first, live, edges};
      *with_edges = kept;
      kept += live != 0;
      with_edges += edges != 0;
    }
    group_count_ = static_cast<size_t>(kept - groups_.data());
    uint16_t* end = edge_lines_.data();
    for (const Group** group = groups_with_edges_.data(); group != with_edges; ++group) {
      end = list_bits<4>(lanes, end, (*group)->first_line, (*group)->edges);
    }
    edge_count_ = static_cast<size_t>(end - edge_lines_.data());
    return live_lines;
  }

  // Finds each edge's prefix and letter, and from those numbers the prefixes' children. Returns their count.
  ALWAYS_INLINE size_t read_edges(size_t offset, size_t prefix_count) {
    const LineBatch lines = lines_;
    const size_t count = edge_count_;
    uint16_t prefix = 1;
#pragma GCC unroll 2
    for (size_t edge = 0; edge < count; ++edge) {
      // A line that was no edge before has the prefix of the one that led it.
      const size_t line = edge_lines_[edge];
      uint16_t own = prefix_of_line_[line];
      __asm__("" : "+r"(own));  // Loaded in any case, so that the choice takes no branch.
      edge_prefixes_[edge] = prefix = shared_[line] < offset ? own : prefix;
      edge_codes_[edge] = codes.at(lines.start(line) + offset);
    }
    std::fill_n(prefixes_.letters.data(), prefix_count + 1, 0);
#pragma GCC unroll 4
    for (size_t edge = 0; edge < count; ++edge) {
      prefixes_.letters[edge_prefixes_[edge]] |= uint64_t{1} << edge_codes_[edge] % 64;
    }
    size_t children = 0;
#pragma GCC unroll 4
    for (size_t parent = 0; parent <= prefix_count; ++parent) {
      prefixes_.before_children[parent] = static_cast<uint32_t>(children);
      children += common::count_bits(prefixes_.letters[parent]);
    }
    std::fill_n(prefixes_.child_has_path.data(), children + 1, 0);
    return children;
  }

  // Deals with the edges that are no plain letter. A line that ends under a live prefix is found.
  template <class Lanes>
  ALWAYS_INLINE void conclude_edges(Lanes lanes, size_t length) {
    std::fill_n(&edge_codes_[edge_count_], chunk_size, 0);
    uint16_t* end = special_edges_.data();
    for (size_t first = 0; first < edge_count_; first += chunk_size) {
      end = list_bits<8>(lanes, end, first, ~lanes.less_bits(&edge_codes_[first], LetterCodes::unusual));
    }
    for (const uint16_t* edge = special_edges_.data(); edge != end; ++edge) {
      const size_t line = edge_lines_[*edge];
      if (edge_codes_[*edge] != LetterCodes::line_end) {
        give_up_led_lines(line, length * codes.width());
        continue;
      }
#ifndef CONTEST_ENTRY
      if (tile_paths_ && !tile_paths_->has_whole_path(edge_prefixes_[*edge])) continue;
#endif
      results[line] = static_cast<uint8_t>(length);
      found_words[line] = packed_[length % 2][edge_prefixes_[*edge]];
    }
#ifndef CONTEST_ENTRY
    if (!found_paths.empty() && length > 0) keep_paths(end);
#endif
  }

#ifndef CONTEST_ENTRY
  void keep_paths(const uint16_t* special_end) {
    BatchArray<uint32_t> path_of_prefix;
    for (uint32_t path = 0; path < paths_.size(); ++path) path_of_prefix[paths_.prefix_of(path)] = path;
    for (const uint16_t* edge = special_edges_.data(); edge != special_end; ++edge) {
      if (edge_codes_[*edge] != LetterCodes::line_end) continue;
      const size_t prefix = edge_prefixes_[*edge];
      Path& path = found_paths[edge_lines_[*edge]];
      if (!tile_paths_) {
        path = paths_.cells_of(path_of_prefix[prefix]);
      } else if (tile_paths_->has_whole_path(prefix)) {
        path = tile_paths_->whole_path(prefix);
      }
    }
  }
#endif

  // An edge stays live if the longer prefix has a path.
  ALWAYS_INLINE void pass_on_to_children(size_t length) {
    const uint64_t place = WordSet::packed(1, length);
    const auto& words = packed_[length % 2];
    auto& longer_words = packed_[1 - length % 2];
#pragma GCC unroll 4
    for (size_t edge = 0, count = edge_count_; edge < count; ++edge) {
      const size_t line = edge_lines_[edge];
      const size_t parent = edge_prefixes_[edge];
      const size_t letter = edge_codes_[edge] % 64U;
      const size_t child = prefixes_.child(parent, letter);
      prefix_of_line_[line] = static_cast<uint16_t>(child);
      edge_lives_[line] = prefixes_.child_has_path[child];
      longer_words[child] = words[parent] + letter * place;
    }
  }

  void give_up_led_lines(size_t line, size_t offset) {
    do {
#ifndef CONTEST_ENTRY
      if (!codes.needs_tracer(lines_.start(line) + offset)) continue;
#endif
      if (results[line] == absent) results[line] = undecided;
    } while (shared_[++line] >= offset + codes.width());
  }

  void give_up_live_lines() {
    for (size_t i = 0; i < group_count_; ++i) {
      for (uint64_t live = groups_[i].live; live != 0; live &= live - 1) {
        uint8_t& result = results[groups_[i].first_line + common::lowest_bit(live)];
        if (result == absent) result = undecided;
      }
    }
  }

  Cell cells_end_;
  Pacer& pacer_;
  LineBatch lines_;
  size_t group_count_ = 0;
  size_t edge_count_ = 0;
  std::array<Group, largest_batch / 64> groups_;
  std::array<const Group*, largest_batch / 64> groups_with_edges_;
  // By line.
  BatchArray<uint8_t> shared_;
  BatchArray<uint8_t> edge_lives_;
  BatchArray<uint16_t> prefix_of_line_;
  // By edge.
  BatchArray<uint16_t> edge_lines_;
  BatchArray<uint16_t> edge_prefixes_;
  BatchArray<uint8_t> edge_codes_;
  BatchArray<uint16_t> special_edges_;
  // By prefix.
  Prefixes prefixes_;
  BatchArray<uint64_t> packed_[2];
  PrefixPaths paths_;
#ifndef CONTEST_ENTRY
  // If there are these, `paths_` stays empty.
  std::unique_ptr<TilePaths> tile_paths_;
#endif
};

}  // namespace wordgrid
