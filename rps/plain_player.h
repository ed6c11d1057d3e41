// Recognizes a player in plain quotes in a few steps. Nearly all of a large tournament is such players.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "common/simd.h"
#include "rps/rules.h"

namespace rps {

// All of these need text that ends in TextReader's padding, whose zeros stop them.

// The number of bytes before the first `quote`, backslash or control character.
inline size_t plain_size(const char* text, char quote, [[maybe_unused]] common::Simd simd) {
  size_t size = 0;
#if defined(__SSE2__)
  for (; simd == common::Simd::on; size += 32) {
    const auto special_bits = [quote](const char* sixteen) {
      const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(sixteen));
      const __m128i quotes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(quote));
      const __m128i backslashes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\'));
      const __m128i controls = _mm_cmpeq_epi8(bytes, _mm_min_epu8(bytes, _mm_set1_epi8(' ' - 1)));
      return static_cast<uint32_t>(_mm_movemask_epi8(quotes | backslashes | controls));
    };
    const uint32_t special = special_bits(text + size) | special_bits(text + size + 16) << 16;
    if (special != 0) return size + static_cast<size_t>(std::countr_zero(special));
  }
#endif
  while (text[size] != quote && text[size] != '\\' && static_cast<unsigned char>(text[size]) >= ' ') ++size;
  return size;
}

inline const char* skip_plain_space(const char* text) {
  while (*text <= ' ' && (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t')) ++text;
  return text;
}

struct PlainPlayer {
  std::string_view name;
  char strategy = 0;
  // Past the closing bracket. Null if the text is anything else, or is cut off.
  const char* end = nullptr;
};

constexpr bool is_plain_quote(char byte) { return byte == '"' || byte == '\''; }

// `text` is at the player's first field.
inline PlainPlayer match_plain_player(const char* text, common::Simd simd) {
  const char quote = *text++;
  if (!is_plain_quote(quote)) return {};
  const std::string_view name(text, plain_size(text, quote, simd));
  text += name.size();
  if (text[0] != quote || text[1] != ',') return {};
  text = skip_plain_space(text + 2);
  if (!is_plain_quote(text[0]) || move_of(text[1]) == Move::invalid || text[2] != text[0]) return {};
  const char* const close = skip_plain_space(text + 3);
  return {name, text[1], *close == ']' ? close + 1 : nullptr};
}

}  // namespace rps
