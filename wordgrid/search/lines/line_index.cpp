#include "wordgrid/search/lines/line_index.h"

#include <utility>

#include "wordgrid/lanes/bit_lists.h"
#include "wordgrid/lanes/lanes.h"
#include "wordgrid/puzzle/alphabet.h"
#include "wordgrid/search/tuning.h"

namespace wordgrid {

void LineIndex::assign(common::PaddedView text, const DeadPrefix& dead_prefix) {
  text_ = text.text();
  size_ = 0;
  has_accents_ = false;
  if (capacity_ < text_.size() / 2 + spare) {
    capacity_ = text_.size() / 2 + (1 << 16);
    starts_.reset(new uint32_t[capacity_]);
    shared_.reset(new uint8_t[capacity_]);
  }
  const size_t piece = dead_prefix ? tuning::bytes_between_skips : tuning::largest_piece;
  for (size_t begin = 0; begin < text_.size();) {
    const size_t before = size_;
    list_lines(begin, std::min(begin + piece, text_.size()));
    begin += piece;
    if (size_ == before) continue;
    compare_lines(before, size_);
    if (dead_prefix) begin = skip_lines(begin, dead_prefix(&text_[starts_[size_ - 1]]));
  }
}

void LineIndex::list_lines(size_t begin, size_t end) {
  assert(end - begin <= tuning::largest_piece);
  with_lanes([=, this](auto lanes) IN_LANES {
    const size_t chunks = (end - begin + chunk_size - 1) / chunk_size;
    uint64_t breaks[tuning::largest_piece / chunk_size];
    has_accents_ |= lanes.find_line_breaks(&text_[begin], chunks, accent_lead_byte, breaks);
    uint64_t after_break = begin == 0 || common::is_line_break(text_[begin - 1]);
    uint32_t* list = &starts_[size_];
    for (size_t i = 0; i < chunks; ++i) {
      // A line starts at a byte that follows a break and is none itself.
      list = list_bits<4>(list, begin + i * chunk_size, (2 * breaks[i] + after_break) & ~breaks[i]);
      after_break = breaks[i] >> 63;
    }
    size_ = static_cast<size_t>(list - starts_.get());
  });
  while (size_ > 0 && starts_[size_ - 1] >= end) --size_;
}

// Returns where to go on listing. That is a little before the end of the run, because a line that starts
// there may have an accent on its prefix just beyond the bytes that were checked: КОИ is dead, but КОЙ is
// not.
size_t LineIndex::skip_lines(size_t begin, std::string_view prefix) const {
  if (prefix.empty()) return begin;
  return with_lanes([=, text = text_](auto lanes) IN_LANES {
    size_t end = begin;
    while (end < text.size() && lanes.lines_begin_with(&text[end - 1], prefix, accent_lead_byte)) {
      end += skip_size;
    }
    return end > begin ? end - 1 - prefix.size() : end;
  });
}

void LineIndex::compare_lines(size_t first, size_t end) {
  with_lanes([=, all = lines(), shared = shared_.get()](auto lanes) IN_LANES {
    const char* above = all.start(first - (first > 0));
#pragma GCC unroll 4
    for (size_t line = first; line < end; ++line) {
      const char* const own = all.start(line);
      shared[line] = static_cast<uint8_t>(lanes.shared_bytes(std::exchange(above, own), own));
    }
  });
}

// A counting sort.
void LineIndex::sort(const std::vector<uint16_t>& keys, size_t dropped) {
  assert(keys.size() == size_);
  std::vector<uint32_t> places(dropped + 1);
  for (const size_t key : keys) ++places[key];
  uint32_t total = 0;
  for (uint32_t& place : places) total += std::exchange(place, total);
  const std::vector<uint32_t> starts(starts_.get(), &starts_[size_]);
  size_ = places[dropped];
  for (size_t line = 0; line < starts.size(); ++line) starts_[places[keys[line]]++] = starts[line];
}

}  // namespace wordgrid
