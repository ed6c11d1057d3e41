#include "wordgrid/search/flood/flood.h"

#include "wordgrid/lanes/lanes.h"
#include "wordgrid/search/lines/word_set.h"
#include "wordgrid/search/period.h"

namespace wordgrid {

Flood::Flood(const Grid& grid, bool with_paths, Pacer& pacer)
    : codes_(grid.alphabet()),
      pacer_(pacer),
      paths_(grid),
      cells_end_(static_cast<Cell>(
          std::min<size_t>(grid.cells_end(), Period(grid).cells_end(tuning::longest_flooded)))),
      band_size_(static_cast<Cell>(cells_end_ / (cells_end_ / tuning::widest_band + 1) + 1)),
      has_choices_(grid.has_choices()) {
  codes_.mark_tiles(grid);
  if (with_paths) results_.paths.resize(tuning::largest_batch);
}

const Flood::Results& Flood::search(const LineBatch& lines) {
  assert(lines.size > 0 && lines.size <= tuning::largest_batch);
  lines_ = lines;
  std::fill_n(results_.lengths.data(), lines.size + chunk_size, absent);
  if (batches_to_skip_ > 0) {
    --batches_to_skip_;
    std::fill_n(results_.lengths.data(), lines.size, undecided);
    return results_;
  }
  std::fill_n(std::copy_n(lines.shared, lines.size, shared_.data()), chunk_size, 0);
  shared_[0] = 0;
  // These are read, and ignored, for lines that have not been edges.
  std::fill_n(has_path_.data(), lines.size + chunk_size, 0);
  std::fill_n(prefix_of_line_.data(), lines.size, 0);
  Cell size = has_choices_ ? std::min<Cell>(band_size_, tuning::first_band_with_choices) : band_size_;
  for (Cell first = 0; first < cells_end_;) {
    const Band band = search_band(first, std::min(first + size, cells_end_));
    if (band.lacks_room && size > tuning::narrowest_band) {
      size /= 2;
    } else {
      give_up_live_lines();
      first += size;
      if (band.most_paths < tuning::few_paths) size = std::min(4 * size, band_size_);
    }
    if (first < cells_end_) hide_settled_lines();
  }
  if (!has_choices_) return results_;
  // Blanks side by side defeat flood in every batch, so it tries ever more seldom.
  const bool was_in_vain =
      2 * static_cast<size_t>(std::count(results_.lengths.data(), &results_.lengths[lines.size], undecided)) >
      lines.size;
  batches_to_skip_ = last_skip_ = was_in_vain ? tuning::batches_to_skip(last_skip_) : 0;
  return results_;
}

// Follows the paths that start in these cells. The lines that it cannot decide stay live.
Flood::Band Flood::search_band(Cell first, Cell end) {
  // At first all lines are live, under the first line, whose empty prefix is number 1.
  group_count_ = 0;
  for (size_t line = 0; line < lines_.size; line += 64) {
    groups_[group_count_++] = {line, first_bits(lines_.size - line), line == 0};
  }
  has_path_[0] = 1;
  packed_[0][1] = 0;
  Band band;
  for (size_t length = 0, prefix_count = 1, live_before = lines_.size;; ++length) {
    const size_t live_lines = find_edges(length);  // Step 1
    if (live_lines == 0) return band;
    prefix_count = read_edges(length, prefix_count);  // Step 2
    note_words(length);                               // Step 3
    if (length == tuning::longest_flooded) return band;
    const size_t limit =
        tuning::path_limit(live_lines, std::exchange(live_before, live_lines), band_size_, has_choices_);
    const bool fits = length == 0 ? paths_.start(first, end, prefixes_)  // Step 4
                                  : paths_.extend(prefixes_, limit);
    if (!fits) {
      band.lacks_room = has_choices_ && (length == 0 || limit > tuning::most_paths);
      return band;
    }
    pass_on_to_children(length);  // Step 5
    band.most_paths = std::max(band.most_paths, paths_.size());
    pacer_.spend(paths_.size() + edge_count_);
  }
}

// Step 1. Drops the lines under edges that have died, and lists the edges among the rest. Returns how many
// lines are live.
size_t Flood::find_edges(size_t length) {
  return with_lanes([this, bytes = static_cast<char>((length + 1) * codes_.width())](auto lanes) IN_LANES {
    Group* kept = groups_.data();
    const Group** with_edges = groups_with_edges_.data();
    size_t live_lines = 0;
    uint64_t borrow = 0;
    for (const Group *group = kept, *end = kept + group_count_; group != end; ++group) {
      const size_t first = group->first_line;
      const uint64_t dead = group->edges & lanes.equal_bits(&has_path_[first], 0);
      const uint64_t alive = group->edges ^ dead;
      // Lines are live from a live edge up to the next dead one. A subtraction sets just those bits: with a
      // live edge at bit 1 and a dead one at bit 3, 0b1000 - 0b0010 = 0b0110.
      const uint64_t live = group->live & ((dead - alive - borrow) | alive) & ~dead;
      const uint64_t edges = live & lanes.less_bits(&shared_[first], bytes);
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
      end = list_bits<4>(end, (*group)->first_line, (*group)->edges);
    }
    edge_count_ = static_cast<size_t>(end - edge_lines_.data());
    return live_lines;
  });
}

// Step 2. Finds each edge's prefix and next letter, and numbers the prefixes' children. Returns their count.
size_t Flood::read_edges(size_t length, size_t prefix_count) {
  return with_lanes([this, prefix_count, offset = length * codes_.width()](auto /*lanes*/) IN_LANES {
    const LineBatch lines = lines_;
    const size_t count = edge_count_;
    uint16_t prefix = 1;
#pragma GCC unroll 2
    for (size_t edge = 0; edge < count; ++edge) {
      // A line that has only now become an edge has the same prefix as the edge before it.
      const size_t line = edge_lines_[edge];
      const uint16_t own = prefix_of_line_[line];
      edge_prefixes_[edge] = prefix = shared_[line] < offset ? own : prefix;
      edge_codes_[edge] = codes_.at(lines.start(line) + offset);
    }
    std::fill_n(prefixes_.wanted.data(), prefix_count + 1, 0);
#pragma GCC unroll 4
    for (size_t edge = 0; edge < count; ++edge) {
      prefixes_.wanted[edge_prefixes_[edge]] |= uint64_t{1} << edge_codes_[edge] % 64;
    }
    size_t children = 0;
#pragma GCC unroll 4
    for (size_t parent = 0; parent <= prefix_count; ++parent) {
      prefixes_.before_children[parent] = static_cast<uint32_t>(children);
      children += common::count_bits(prefixes_.wanted[parent]);
    }
    std::fill_n(prefixes_.child_has_path.data(), children + 1, 0);
    return children;
  });
}

// Step 3. A live line that ends here is a word of the grid. An unusual or marked letter may need the tracer.
void Flood::note_words(size_t length) {
  std::fill_n(&edge_codes_[edge_count_], chunk_size, 0);
  const uint16_t* const end = with_lanes([this](auto lanes) IN_LANES {
    uint16_t* list = special_edges_.data();
    for (size_t first = 0; first < edge_count_; first += chunk_size) {
      list = list_bits<8>(list, first, ~lanes.less_bits(&edge_codes_[first], LetterCodes::unusual));
    }
    return list;
  });
  for (const uint16_t* edge = special_edges_.data(); edge != end; ++edge) {
    const size_t line = edge_lines_[*edge];
    const size_t prefix = edge_prefixes_[*edge];
    if (edge_codes_[*edge] != LetterCodes::line_end) {
      give_up_lines_like(line, length * codes_.width());
    } else if (length > 0) {
      results_.lengths[line] = static_cast<uint8_t>(length);
      results_.packed_words[line] = packed_[length % 2][prefix];
      if (!results_.paths.empty()) paths_.path_of(prefix, results_.paths[line]);
    }
  }
}

// Step 5. Each edge moves on to its longer prefix, and stays live if that has a path.
void Flood::pass_on_to_children(size_t length) {
  with_lanes([this, length](auto /*lanes*/) IN_LANES {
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
      has_path_[line] = prefixes_.child_has_path[child];
      longer_words[child] = words[parent] + letter * place;
    }
  });
}

// Short words are found in the first band, and would have the most paths in all the others. So a line with a
// result is made to share everything with the line above, which keeps it from ever being an edge. The next
// line must then be read from as early as the hidden one was: with COW hidden after CAT, COWS is read from O.
void Flood::hide_settled_lines() {
  with_lanes([this](auto lanes) IN_LANES {
    constexpr uint8_t hidden = 127;
    for (size_t first = 0; first < lines_.size; first += chunk_size) {
      uint64_t settled =
          ~lanes.equal_bits(&results_.lengths[first], absent) & lanes.less_bits(&shared_[first], hidden);
      for (; settled != 0; settled &= settled - 1) {
        size_t line = first + common::lowest_bit(settled);
        const uint8_t shared = std::exchange(shared_[line], hidden);
        while (shared_[line] == hidden) ++line;
        shared_[line] = std::min(shared_[line], shared);
      }
    }
  });
}

// For the line and those below it that are the same up to and with the letter at `offset`.
void Flood::give_up_lines_like(size_t line, size_t offset) {
  do {
    if (results_.lengths[line] == absent && codes_.needs_tracer(lines_.start(line) + offset)) {
      results_.lengths[line] = undecided;
    }
  } while (shared_[++line] >= offset + codes_.width());
}

void Flood::give_up_live_lines() {
  for (size_t i = 0; i < group_count_; ++i) {
    for (uint64_t live = groups_[i].live; live != 0; live &= live - 1) {
      uint8_t& result = results_.lengths[groups_[i].first_line + common::lowest_bit(live)];
      if (result == absent) result = undecided;
    }
  }
}

}  // namespace wordgrid
