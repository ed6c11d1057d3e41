// Where the lines of a text start, and how much each shares with the one before.
#pragma once

#include <utility>

#include "common/text/lines.h"
#include "common/text/padded_text.h"
#include "wordgrid/puzzle/alphabet.h"
#include "wordgrid/search/bit_lists.h"

namespace wordgrid {

// Some lines in a row, from an index.
struct LineBatch {
  // Padded, since it comes from a LineIndex.
  std::string_view text;
  const uint32_t* starts;
  // How many first bytes, up to 32, are those of the line before.
  const uint8_t* shared;
  size_t size;

  const char* start(size_t line) const { return text.data() + starts[line]; }

  // Without the blanks around it.
  std::string_view entry(size_t line) const {
    std::string_view rest = text.substr(starts[line]);
    return common::trimmed(common::take_line(rest));
  }
};

// Empty lines are left out.
class LineIndex {
 public:
  // `dead_prefix(line)` gives the first bytes of a line if they rule out every line that begins so, or none.
  // A run of such lines is passed over, which is faster than listing it. It is asked after each `piece`.
  template <class Lanes, class DeadPrefix>
  ALWAYS_INLINE void assign(Lanes lanes, common::PaddedView text, size_t piece, DeadPrefix dead_prefix) {
    assert(piece <= largest_piece && piece % chunk_size == 0);
    text_ = text.text();
    size_ = 0;
    has_accents_ = false;
    if (capacity_ < text_.size() / 2 + spare) {
      capacity_ = text_.size() / 2 + (1 << 16);
      starts_.reset(new uint32_t[capacity_]);
      shared_.reset(new uint8_t[capacity_]);
    }
    for (size_t begin = 0; begin < text_.size();) {
      const size_t before = size_;
      list_lines(lanes, begin, std::min(begin + piece, text_.size()));
      begin += piece;
      if (size_ == before) continue;
      compare_lines(lanes, before, size_);
      const std::string_view dead = dead_prefix(&text_[starts_[size_ - 1]]);
      while (!dead.empty() && begin < text_.size() &&
             lanes.lines_begin_with(&text_[begin - 1], dead, accent_lead_byte)) {
        begin += stretch_size;
      }
    }
  }

  // Sorts the lines by `key_of(line)`, which is at most `drop`, and drops those of that key. Equals keep
  // their order. The lines must then be compared anew.
  template <class KeyOf>
  void sort(size_t drop, KeyOf key_of) {
    std::vector<uint32_t> places(drop + 1);
    std::vector<uint16_t> keys(size_);
    for (size_t line = 0; line < size_; ++line) keys[line] = static_cast<uint16_t>(key_of(line));
    for (const size_t key : keys) ++places[key];
    uint32_t total = 0;
    for (uint32_t& place : places) total += std::exchange(place, total);
    const std::vector<uint32_t> starts(starts_.get(), &starts_[size_]);
    size_ = places[drop];
    for (size_t line = 0; line < starts.size(); ++line) starts_[places[keys[line]]++] = starts[line];
  }

  template <class Lanes>
  ALWAYS_INLINE void compare_lines(Lanes lanes, size_t first, size_t end) {
    const LineBatch all = lines(0, end);
    uint8_t* const shared = shared_.get();
    Four64 previous = at<Four64>(all.start(first - (first > 0))).value;
#pragma GCC unroll 4
    for (size_t line = first; line < end; ++line) {
      const Four64 current = at<Four64>(all.start(line)).value;
      shared[line] = static_cast<uint8_t>(lanes.shared_bytes(previous, current));
      previous = current;
    }
  }

  LineBatch lines(size_t first = 0, size_t most = SIZE_MAX) const {
    return {text_, &starts_[first], &shared_[first], std::min(most, size_ - first)};
  }

  // Whether any line may have an accent as a character of its own. Such lines are never passed over.
  bool has_accents() const { return has_accents_; }

  // A piece stays in the fastest cache through all the passes over it.
  static constexpr size_t largest_piece = 16384;

 private:
  template <class Lanes>
  ALWAYS_INLINE void list_lines(Lanes lanes, size_t begin, size_t end) {
    const char* const text = &text_[begin];
    const size_t chunks = (end - begin + chunk_size - 1) / chunk_size;
    uint64_t starts[largest_piece / chunk_size];
    uint64_t after_break = begin == 0 || common::is_line_break(text[-1]);
    Four64 accents{};
#pragma GCC unroll 2
    for (size_t i = 0; i < chunks; ++i) {
      const uint64_t breaks = lanes.line_break_bits(text + i * chunk_size, accent_lead_byte, accents);
      starts[i] = (2 * breaks + after_break) & ~breaks;
      after_break = breaks >> 63;
    }
    has_accents_ |= (accents[0] | accents[1] | accents[2] | accents[3]) != 0;
    uint32_t* list = &starts_[size_];
    for (const uint64_t* bits = starts; begin < end; begin += chunk_size) {
      list = list_bits<4>(lanes, list, begin, *bits++);
    }
    size_ = static_cast<size_t>(list - starts_.get());
    while (size_ > 0 && starts_[size_ - 1] >= end) --size_;
  }

  std::string_view text_;
  // Not initialized, since most of the room stays untouched.
  std::unique_ptr<uint32_t[]> starts_;
  std::unique_ptr<uint8_t[]> shared_;
  size_t capacity_ = 0;
  size_t size_ = 0;
  bool has_accents_ = false;
};

}  // namespace wordgrid
