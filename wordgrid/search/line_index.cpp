#include "wordgrid/search/line_index.h"

#include "common/text/lines.h"

namespace wordgrid {

template <class Lanes>
ALWAYS_INLINE void LineIndex::index() {
  const std::string_view text = text_;
  uint32_t* const starts = starts_.get();
  uint32_t* end = starts;
  uint64_t after_break = 1;
  for (size_t at = 0; at < text.size(); at += chunk_size) {
    const uint64_t breaks = Lanes::equal_bits(text.data() + at, '\n', '\r');
    end = append_positions<Lanes, 4>(end, at, (2 * breaks + after_break) & ~breaks);
    after_break = breaks >> 63;
  }
  while (end > starts && end[-1] >= text.size()) --end;

  const auto size = static_cast<size_t>(end - starts);
  char* const shared = shared_.get();
  const char* previous = text.data() + (size > 0 ? starts[0] : 0);
#pragma GCC unroll 4
  for (size_t line = 0; line < size; ++line) {
    const char* const current = text.data() + starts[line];
    shared[line] = static_cast<char>(Lanes::shared_prefix(previous, current));
    previous = current;
  }
  shared[0] = 0;
  std::memset(shared + size, 0, chunk_size);
  size_ = size;
}

WITH_AVX2 void LineIndex::index_with_avx2() { index<Avx2Lanes>(); }

void LineIndex::assign(std::string_view text) {
  const size_t most_lines = text.size() / 2 + 2 + chunk_size;
  if (most_lines > capacity_) {
    capacity_ = most_lines + most_lines / 2;
    starts_ = std::make_unique_for_overwrite<uint32_t[]>(capacity_);
    shared_ = std::make_unique_for_overwrite<char[]>(capacity_);
  }
  text_ = text;
  avx2_ ? index_with_avx2() : index<PortableLanes>();
}

std::string_view LineIndex::entry(size_t line) const {
  std::string_view whole(start(line), line + 1 < size_ ? start(line + 1) : text_.data() + text_.size());
  while (common::is_line_break(whole.back())) whole.remove_suffix(1);
  return common::trimmed(whole);
}

bool LineIndex::looks_sorted() const {
  // A sample of 32 lines tells, since the cost of a wrong guess is only time.
  const size_t sampled = std::min<size_t>(size_, 32);
  const uint64_t strangers =
      PortableLanes::less_bits(&shared_[(size_ - sampled) / 2], 3) & ((uint64_t{1} << sampled) - 1);
  return static_cast<size_t>(std::popcount(strangers)) <= 1 + sampled * 3 / 4;
}

}  // namespace wordgrid
