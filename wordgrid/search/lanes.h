// Byte comparisons many at a time, with AVX2 and without. All of the program's intrinsics are here.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "common/simd.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace wordgrid {

// A chunk is 64 bytes, and yields a bit for each. The loops read whole chunks and write whole groups of
// results, so their arrays need this many spare entries at the end.
inline constexpr size_t chunk_size = 64;

constexpr uint64_t in_every_byte(uint8_t value) { return value * 0x0101010101010101U; }

// The first byte becomes the lowest.
inline uint64_t load_eight(const void* bytes) {
  uint64_t eight = 0;
  std::memcpy(&eight, bytes, sizeof eight);
  return std::endian::native == std::endian::little ? eight : __builtin_bswap64(eight);
}

struct PortableLanes {
  // The bytes of a chunk that equal either value.
  static uint64_t equal_bits(const char* chunk, char one, char other) {
    uint64_t bits = 0;
    for (size_t at = 0; at < chunk_size; at += 8) {
      const uint64_t eight = load_eight(chunk + at);
      bits |= top_bits(equal_bytes(eight, one) | equal_bytes(eight, other)) << at;
    }
    return bits;
  }

  // How many of their first 32 bytes two texts share.
  static uint32_t shared_prefix(const char* one, const char* other) {
    for (uint32_t at = 0; at < 32; at += 8) {
      const uint64_t difference = load_eight(one + at) ^ load_eight(other + at);
      if (difference != 0) return at + lowest_bit(difference) / 8;
    }
    return 32;
  }

  // The bytes among 32 that are less than `bound`. Requires values from 0 to 127, and a bound above 0.
  static uint32_t less_bits(const char* bytes, char bound) {
    uint64_t bits = 0;
    for (size_t at = 0; at < 32; at += 8) {
      bits |= top_bits(in_every_byte(static_cast<uint8_t>(0x7F + bound)) - load_eight(bytes + at)) << at;
    }
    return static_cast<uint32_t>(bits);
  }

  // Any value will do for 0.
  static uint32_t lowest_bit(uint64_t bits) {
    return static_cast<uint32_t>(std::countr_zero(bits | uint64_t{1} << 63));
  }

  static size_t span_of_prefix(std::string_view text, std::string_view prefix, char spoiler) {
    size_t at = 0;
    for (; at + chunk_size + prefix.size() < text.size(); at += chunk_size) {
      if (equal_bits(text.data() + at, spoiler, spoiler) != 0) break;
      for (uint64_t breaks = equal_bits(text.data() + at, '\n', '\r'); breaks != 0; breaks &= breaks - 1) {
        const std::string_view line = text.substr(at + lowest_bit(breaks) + 1);
        if (line[0] != '\n' && !line.starts_with(prefix)) return at;
      }
    }
    return at;
  }

 private:
  // The product gathers them in its top byte.
  static uint64_t top_bits(uint64_t eight) {
    return (eight & in_every_byte(0x80)) * 0x0002040810204081U >> 56;
  }

  static uint64_t equal_bytes(uint64_t eight, char value) {
    constexpr uint64_t low_bits = in_every_byte(0x7F);
    const uint64_t difference = eight ^ in_every_byte(static_cast<uint8_t>(value));
    return ~(((difference & low_bits) + low_bits) | difference | low_bits);
  }
};

#if defined(__x86_64__)
struct Avx2Lanes {
  WITH_AVX2 static uint64_t equal_bits(const char* chunk, char one, char other) {
    const char* const high = chunk + 32;
    return top_bits(equal(chunk, one) | equal(chunk, other)) |
           uint64_t{top_bits(equal(high, one) | equal(high, other))} << 32;
  }

  WITH_AVX2 static uint32_t shared_prefix(const char* one, const char* other) {
    return _tzcnt_u32(~top_bits(_mm256_cmpeq_epi8(load(one), load(other))));
  }

  WITH_AVX2 static uint32_t less_bits(const char* bytes, char bound) {
    return top_bits(_mm256_cmpgt_epi8(_mm256_set1_epi8(bound), load(bytes)));
  }

  WITH_AVX2 static uint32_t lowest_bit(uint64_t bits) { return static_cast<uint32_t>(_tzcnt_u64(bits)); }

  // Passes over text for as long as it has no `spoiler` and every line that starts in it begins with
  // `prefix`. Returns how far it got, perhaps less than it could. It never finds out where the lines are,
  // which makes it faster than indexing them.
  WITH_AVX2 static size_t span_of_prefix(std::string_view text, std::string_view prefix, char spoiler) {
    constexpr size_t vectors = 4;
    constexpr size_t width = sizeof(__m256i);
    size_t at = 0;
    for (; at + vectors * width + prefix.size() <= text.size(); at += vectors * width) {
      const char* const stretch = text.data() + at;
      __m256i before_prefix[vectors];
#pragma GCC unroll 4
      for (size_t v = 0; v < vectors; ++v) before_prefix[v] = equal(stretch + v * width + 1, prefix[0]);
      for (size_t i = 1; i < prefix.size(); ++i) {
#pragma GCC unroll 4
        for (size_t v = 0; v < vectors; ++v) {
          before_prefix[v] &= equal(stretch + v * width + 1 + i, prefix[i]);
        }
      }
      // Harmless line breaks become 0xFF and spoilers 0, so that the least byte tells whether to stop.
      __m256i least = _mm256_set1_epi8(-1);
#pragma GCC unroll 4
      for (size_t v = 0; v < vectors; ++v) {
        const char* const bytes = stretch + v * width;
        const __m256i masked = load(bytes) | before_prefix[v] | equal(bytes + 1, '\n');
        least = _mm256_min_epu8(least, _mm256_subs_epu8(masked, equal(bytes, spoiler)));
      }
      if (top_bits(_mm256_adds_epu8(least, _mm256_set1_epi8(0x7F - '\r'))) != UINT32_MAX) break;
    }
    return at;
  }

 private:
  WITH_AVX2 static __m256i load(const char* bytes) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
  }

  WITH_AVX2 static __m256i equal(const char* bytes, char value) {
    return _mm256_cmpeq_epi8(load(bytes), _mm256_set1_epi8(value));
  }

  WITH_AVX2 static uint32_t top_bits(__m256i bytes) {
    return static_cast<uint32_t>(_mm256_movemask_epi8(bytes));
  }
};
#else
using Avx2Lanes = PortableLanes;
#endif

// Appends `base` plus the position of each bit, and returns the new end. It writes a `Group` at a time,
// needed or not, because a loop that ends at the last bit is mispredicted on almost every call.
template <class Lanes, int Group>
ALWAYS_INLINE uint32_t* append_positions(uint32_t* positions, size_t base, uint64_t bits) {
  uint32_t* const end = positions + std::popcount(bits);
  do {
#pragma GCC unroll 8
    for (int i = 0; i < Group; ++i) {
      *positions++ = static_cast<uint32_t>(base) + Lanes::lowest_bit(bits);
      bits &= bits - 1;
      __asm__("" ::: "memory");  // Keeps the compiler from gathering the stores in a vector, which is slower.
    }
  } while (bits != 0);
  return end;
}

// Lists where `wanted` is among the bytes from `begin` up to `end`, and returns the end of the list.
template <class Lanes>
ALWAYS_INLINE uint32_t* find_all(const void* bytes, size_t begin, size_t end, char wanted,
                                 uint32_t* positions) {
  size_t at = begin;
  do {
    const uint64_t bits = Lanes::equal_bits(static_cast<const char*>(bytes) + at, wanted, wanted);
    const size_t beyond_end = chunk_size - std::min(end - at, chunk_size);
    positions = append_positions<Lanes, 6>(positions, at, bits & ~uint64_t{0} >> beyond_end);
    at += chunk_size;
  } while (at < end);
  return positions;
}

}  // namespace wordgrid
