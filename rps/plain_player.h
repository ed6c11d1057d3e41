// Recognizes brackets, and players as JSON or Ruby usually has them, in a few steps. Nearly all of a large
// tournament is that. All of the program's intrinsics are here.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "common/bits.h"
#include "common/simd.h"
#include "common/text/numbers.h"
#include "common/text/padded_text.h"
#include "common/utf8.h"
#include "rps/rules.h"

namespace rps {

using NameRoom = std::array<char, 256>;

struct PlainPlayer {
  std::string_view name;
  char strategy;
};

// Never tests for the end of the buffer: the zeros of the padding match nothing, and so stop it.
class PlainScanner {
 public:
  PlainScanner(common::PaddedView buffer, common::Simd simd) : next_(buffer.text().data()), simd_(simd) {}

  const char* position() const { return next_; }

  // Passes any space, and returns the byte after it.
  ALWAYS_INLINE char peek() {
    while (*next_ <= ' ' && (*next_ == ' ' || *next_ == '\n' || *next_ == '\r' || *next_ == '\t')) ++next_;
    return *next_;
  }

  bool take(char expected) {
    if (peek() != expected) return false;
    ++next_;
    return true;
  }

  // Reads from a player's first field to past the closing bracket. If the text is anything else, or is cut
  // off, the result is empty and the position is useless. A name with escapes is spelt out in `room`.
  ALWAYS_INLINE std::optional<PlainPlayer> take_player(NameRoom& room) {
    const char quote = peek();
    if (!is_quote(quote)) return std::nullopt;
    ++next_;
    std::string_view name(next_, plain_size(quote));
    next_ += name.size();
    if (next_[0] == '\\' && quote == '"') name = take_escaped_rest(name, room);
    if (next_[0] != quote || next_[1] != ',') return std::nullopt;
    next_ += 2;
    const bool is_symbol = peek() == ':';
    const char strategy = next_[1];
    if (move_of(strategy) == Move::invalid || !(is_symbol || (is_quote(next_[0]) && next_[2] == next_[0]))) {
      return std::nullopt;
    }
    next_ += is_symbol ? 2 : 3;
    if (!take(']')) return std::nullopt;
    return PlainPlayer{name, strategy};
  }

 private:
  static constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }

  // Takes JSON's \uXXXX, \" and \\. It stops early at any other escape, or where the room ends.
  ALWAYS_INLINE std::string_view take_escaped_rest(std::string_view start, NameRoom& room) {
    constexpr size_t longest_character = 4;
    if (start.size() > room.size()) return {};
    char* end = std::ranges::copy(start, room.data()).out;
    while (end + longest_character <= room.data() + room.size() && *next_ != '"' &&
           static_cast<uint8_t>(*next_) >= ' ') {
      if (*next_ != '\\') {
        *end++ = *next_++;
      } else if (next_[1] == '"' || next_[1] == '\\') {
        *end++ = next_[1];
        next_ += 2;
      } else {
        const char32_t code = common::four_hex_digits(next_ + 2);
        if (next_[1] != 'u' || code >= 1 << 16 || common::is_surrogate(code)) break;
        end = common::write_utf8(end, code);
        next_ += 6;
      }
    }
    return {room.data(), end};
  }

  // The number of bytes before the first `quote`, backslash or control character.
  size_t plain_size(char quote) const {
    size_t size = 0;
#if defined(__SSE2__)
    static_assert(common::padding >= 32);
    for (; simd_ == common::Simd::on; size += 32) {
      const auto special_bits = [quote](const char* sixteen) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(sixteen));
        const __m128i quotes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(quote));
        const __m128i backslashes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\'));
        const __m128i controls = _mm_cmpeq_epi8(bytes, _mm_min_epu8(bytes, _mm_set1_epi8(' ' - 1)));
        return static_cast<uint32_t>(_mm_movemask_epi8(quotes | backslashes | controls));
      };
      const uint32_t special = special_bits(next_ + size) | special_bits(next_ + size + 16) << 16;
      if (special != 0) return size + common::lowest_bit(special);
    }
#else
    static_cast<void>(simd_);
#endif
    while (next_[size] != quote && next_[size] != '\\' && static_cast<uint8_t>(next_[size]) >= ' ') ++size;
    return size;
  }

  const char* next_;
  common::Simd simd_;
};

}  // namespace rps
