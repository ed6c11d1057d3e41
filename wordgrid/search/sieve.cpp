#include "wordgrid/search/sieve.h"

#include <algorithm>

#include "common/text/lines.h"

namespace wordgrid {
namespace {

// Longer prefixes are seldom shared by enough lines to repay looking past the indexed ones.
constexpr size_t longest_spanned_prefix = 8;

template <class Lanes>
ALWAYS_INLINE size_t dead_lines_size(std::string_view text, std::string_view dead_prefix) {
  if (dead_prefix.size() > longest_spanned_prefix) return 0;
  const std::string_view from_last_break(text.data() - 1, text.size() + 1);
  return common::whole_lines_size(
      text.substr(0, Lanes::span_of_prefix(from_last_break, dead_prefix, accent_lead_byte)));
}

}  // namespace

Sieve::Sieve(const Grid& grid, common::Simd simd, Pacer& pacer, Outlets outlets)
    : alphabet_(grid.alphabet()),
      avx2_(common::use_avx2(simd)),
      pacer_(pacer),
      steps_per_line_(1 + grid.area() / 4096),
      outlets_(std::move(outlets)),
      paths_(grid) {}

bool Sieve::suits(const LineIndex& lines) {
  // With separate accents a dead prefix proves nothing: И may be the first half of Й.
  return lines.text().find(accent_lead_byte) == std::string_view::npos &&
         common::is_line_break(lines.text().back()) && lines.looks_sorted();
}

template <class Lanes>
ALWAYS_INLINE size_t Sieve::sift_with(const LineIndex& lines, std::string_view following) {
  // For each byte of the last line read: the bytes and the letters before the character that it belongs to.
  // Bytes that no later line can be known to share all go to the spare entries at the end.
  std::array<uint16_t, LineIndex::most_shared + 5> progress{};
  const Alphabet& alphabet = alphabet_;
  size_t at = 0;
  for (size_t line = 0; line < lines.size();) {
    const char* const text = lines.start(line);
    const size_t resumed = progress[std::min(lines.shared(line), at)];
    at = resumed % 256;
    for (size_t length = resumed / 256;; ++length) {
      const uint64_t four_entries = (256 * length + at) * 0x0001000100010001U;
      std::memcpy(&progress[std::min(at, LineIndex::most_shared + 1)], &four_entries, sizeof four_entries);
      if (common::is_line_break(text[at])) {
        outlets_.alive({text, at}, length);
        ++line;
        break;
      }
      const auto [code, size] = common::first_character({text + at, 4});
      const Letter letter = alphabet.letter_of(code);
      const Fate fate = letter == no_letter ? Fate::dead : paths_.extend<Lanes>(length, letter);
      if (fate == Fate::alive) {
        at += size;
        continue;
      }
      if (fate == Fate::crowded ||
          (letter == no_letter && (common::is_blank(code) || code == common::bad_byte))) {
        outlets_.unsettled(lines.entry(line++));
        break;
      }
      line = lines.skip_lines_sharing<Lanes>(line, at + size);
      if (line == lines.size()) return dead_lines_size<Lanes>(following, {text, at + size});
      break;
    }
  }
  return 0;
}

WITH_AVX2 size_t Sieve::sift_with_avx2(const LineIndex& lines, std::string_view following) {
  return sift_with<Avx2Lanes>(lines, following);
}

size_t Sieve::sift(const LineIndex& lines, std::string_view following) {
  pacer_.spend(steps_per_line_ * lines.size());
  return avx2_ ? sift_with_avx2(lines, following) : sift_with<PortableLanes>(lines, following);
}

template <class Lanes>
ALWAYS_INLINE Fate Sieve::follow_with(WordView word) {
  Fate fate = Fate::alive;
  for (size_t length = 0; length < word.size() && fate == Fate::alive; ++length) {
    fate = paths_.extend<Lanes>(length, word[length]);
  }
  return fate;
}

WITH_AVX2 Fate Sieve::follow_with_avx2(WordView word) { return follow_with<Avx2Lanes>(word); }

Fate Sieve::follow(WordView word) {
  pacer_.spend(steps_per_line_);
  return avx2_ ? follow_with_avx2(word) : follow_with<PortableLanes>(word);
}

}  // namespace wordgrid
