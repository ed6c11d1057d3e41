// Where the lines of a text start, and how much each has in common with the one before.
#pragma once

#include <memory>
#include <string_view>

#include "wordgrid/search/lanes.h"

namespace wordgrid {

// Empty lines are left out.
class LineIndex {
 public:
  // `shared` counts no further.
  static constexpr size_t most_shared = 32;

  explicit LineIndex(common::Simd simd) : avx2_(common::use_avx2(simd)) {}

  // Requires a readable chunk after `text`.
  void assign(std::string_view text);

  std::string_view text() const { return text_; }
  size_t size() const { return size_; }
  const char* start(size_t line) const { return text_.data() + starts_[line]; }
  // Without the blanks around it.
  std::string_view entry(size_t line) const;

  // The leading bytes that the line has in common with the one before.
  size_t shared(size_t line) const { return static_cast<uint8_t>(shared_[line]); }

  // The first line after `line` that does not begin with the same `bytes` bytes, or `size()`.
  template <class Lanes>
  ALWAYS_INLINE size_t skip_lines_sharing(size_t line, size_t bytes) const {
    const auto bound = static_cast<char>(std::min(bytes, most_shared + 1));
    for (++line;; line += 32) {
      const uint32_t strangers = Lanes::less_bits(&shared_[line], bound);
      if (strangers != 0) return line + Lanes::lowest_bit(strangers);
    }
  }

  // Whether most lines begin much like the one before.
  bool looks_sorted() const;

 private:
  template <class Lanes>
  void index();
  WITH_AVX2 void index_with_avx2();

  bool avx2_;
  std::string_view text_;
  size_t size_ = 0;
  size_t capacity_ = 0;
  std::unique_ptr<uint32_t[]> starts_;
  // Zeros follow the last line.
  std::unique_ptr<char[]> shared_;
};

}  // namespace wordgrid
