// The search's vector operations, with AVX2 and without. A hot loop is written once, as a lambda that
// `with_lanes` runs with either set.
#pragma once

#include <cstring>
#include <string_view>

#include "common/bits.h"
#include "common/simd.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// Marks a lambda for `with_lanes`.
#define LANES_LOOP __attribute__((always_inline))

namespace wordgrid {

// The byte tests take a chunk, and give a bit for each byte.
inline constexpr size_t chunk_size = 64;
inline constexpr size_t stretch_size = 2 * chunk_size;
inline constexpr uint64_t in_each_byte = 0x0101010101010101;

// Plain arithmetic on these is left to the compiler. They go by reference, since passing them by value
// differs with and without AVX2.
using Eight32 = uint32_t __attribute__((vector_size(32)));
using Four64 = uint64_t __attribute__((vector_size(32)));

template <class Value>
struct __attribute__((packed, may_alias)) Unaligned {
  Value value;
};

// For example, `at<uint64_t>(text).value` is the first eight bytes. Do not put a vector's `value` on the
// right of `&=` or the like: g++ then takes it to be aligned, and may crash the program.
template <class Value>
ALWAYS_INLINE Unaligned<Value>& at(const void* address) {
  return *static_cast<Unaligned<Value>*>(const_cast<void*>(address));
}

struct PortableLanes {
  static uint64_t equal_bits(const void* chunk, char value) {
    return top_bits(chunk, [value](uint64_t eight) {
      eight ^= in_each_byte * static_cast<uint8_t>(value);
      return ~(((eight & 127 * in_each_byte) + 127 * in_each_byte) | eight);
    });
  }

  // Also marks `seen`, if the chunk has the `watched` byte.
  static uint64_t line_break_bits(const void* chunk, char watched, Four64& seen) {
    seen[0] |= equal_bits(chunk, watched);
    return equal_bits(chunk, '\n') | equal_bits(chunk, '\r');
  }

  // For bytes and a bound from 0 to 127.
  static uint64_t less_bits(const void* chunk, char bound) {
    return top_bits(
        chunk, [bound](uint64_t eight) { return in_each_byte * static_cast<uint8_t>(127 + bound) - eight; });
  }

  // True only if every line that starts after a byte of the stretch begins with `prefix`, and the stretch has
  // no `unwanted` byte. It may miss such cases, and without vectors it pays to miss them all.
  static bool lines_begin_with(const char* /*stretch*/, std::string_view /*prefix*/, char /*unwanted*/) {
    return false;
  }

  // How many of their first bytes are the same.
  static size_t shared_bytes(const Four64& one, const Four64& other) {
    for (size_t i = 0; i < 4; ++i) {
      if (one[i] != other[i]) return 8 * i + common::lowest_bit(one[i] ^ other[i]) / 8;
    }
    return 32;
  }

  // Bit i says whether byte i of `bytes`, which is below 64, is a member of the set `sets[i / 8]`.
  static uint32_t member_bits(const Four64& bytes, const Four64& sets) {
    uint32_t bits = 0;
#pragma GCC unroll 32
    for (size_t i = 0; i < 32; ++i) {
      bits |= static_cast<uint32_t>(sets[i / 8] >> (bytes[i / 8] >> i % 8 * 8 & 63) & 1) << i;
    }
    return bits;
  }

  // Replaces each value by the entry of `table` that its lowest three bits name.
  static void look_up(Eight32& values, const Eight32& table) {
    for (size_t i = 0; i < 8; ++i) values[i] = table[values[i] % 8];
  }

  // Unlike common::lowest_bit, this takes 0 too, and then gives a useless number.
  static size_t lowest_bit(uint64_t bits) { return common::lowest_bit(bits | uint64_t{1} << 63); }

 private:
  template <class Test>
  static uint64_t top_bits(const void* chunk, Test test) {
    uint64_t bits = 0;
    for (size_t i = 0; i < chunk_size; i += 8) {
      // The product gathers the eight top bits in its top byte.
      const uint64_t eight = test(at<uint64_t>(static_cast<const char*>(chunk) + i).value);
      bits |= (eight & 128 * in_each_byte) * 0x0002040810204081 >> 56 << i;
    }
    return bits;
  }
};

#if defined(__x86_64__)
struct Avx2Lanes {
  WITH_AVX2 static uint64_t equal_bits(const void* chunk, char value) {
    return top_bits(load(chunk, 0) == value, load(chunk, 32) == value);
  }

  // A shuffle leaves just these two bytes as they are.
  WITH_AVX2 static uint64_t line_break_bits(const void* chunk, char watched, Four64& seen) {
    const auto breaks = __m256i(Four64{1, 0x0D00000A0000, 1, 0x0D00000A0000});
    const Bytes low = load(chunk, 0);
    const Bytes high = load(chunk, 32);
    seen |= Four64((low == watched) | (high == watched));
    return top_bits(Bytes(_mm256_shuffle_epi8(breaks, __m256i(low))) == low,
                    Bytes(_mm256_shuffle_epi8(breaks, __m256i(high))) == high);
  }

  WITH_AVX2 static uint64_t less_bits(const void* chunk, char bound) {
    return top_bits(load(chunk, 0) < bound, load(chunk, 32) < bound);
  }

  // Never finds out where the lines are: bytes before the prefix or a LF are masked, and no break may remain.
  WITH_AVX2 static bool lines_begin_with(const char* stretch, std::string_view prefix, char unwanted) {
    Bytes matches[] = {~Bytes{}, ~Bytes{}, ~Bytes{}, ~Bytes{}};
    for (size_t i = 0; i < prefix.size(); ++i) {
#pragma GCC unroll 4
      for (size_t v = 0; v < 4; ++v) matches[v] &= load(stretch, 32 * v + i + 1) == prefix[i];
    }
    Bytes stops{};
#pragma GCC unroll 4
    for (size_t v = 0; v < 4; ++v) {
      const Bytes bytes = load(stretch, 32 * v);
      const Bytes masked = bytes | matches[v] | (load(stretch, 32 * v + 1) == '\n');
      stops |= Bytes(_mm256_subs_epu8(_mm256_set1_epi8('\r' + 1), __m256i(masked))) | (bytes == unwanted);
    }
    return _mm256_testz_si256(__m256i(stops), __m256i(stops));
  }

  WITH_AVX2 static size_t shared_bytes(const Four64& one, const Four64& other) {
    return _tzcnt_u32(~top_bits(Bytes(one) == Bytes(other)));
  }

  // One shuffle fetches the byte of the set that would hold each member, and another its bit in that byte.
  WITH_AVX2 static uint32_t member_bits(const Four64& bytes, const Four64& sets) {
    const Four64 places = (bytes >> 3 & 7 * in_each_byte) | Four64{0, 8, 0, 8} * in_each_byte;
    const auto bits = Bytes(_mm256_shuffle_epi8(__m256i(Four64{} + 0x8040201008040201), __m256i(bytes)));
    return top_bits((Bytes(_mm256_shuffle_epi8(__m256i(sets), __m256i(places))) & bits) == bits);
  }

  WITH_AVX2 static void look_up(Eight32& values, const Eight32& table) {
    values = Eight32(_mm256_permutevar8x32_epi32(__m256i(table), __m256i(values)));
  }

  // The intrinsic would clear its register first, for the sake of some old processors.
  WITH_AVX2 static size_t lowest_bit(uint64_t bits) {
    __asm__("tzcnt %1, %0" : "=r"(bits) : "r"(bits) : "cc");
    return bits;
  }

 private:
  using Bytes = char __attribute__((vector_size(32)));

  WITH_AVX2 static Bytes load(const void* bytes, size_t offset) {
    return at<Bytes>(static_cast<const char*>(bytes) + offset).value;
  }

  WITH_AVX2 static uint32_t top_bits(Bytes bytes) {
    return static_cast<uint32_t>(_mm256_movemask_epi8(__m256i(bytes)));
  }
  WITH_AVX2 static uint64_t top_bits(Bytes low, Bytes high) {
    return top_bits(low) | uint64_t{top_bits(high)} << 32;
  }
};
#else
using Avx2Lanes = PortableLanes;
#endif

template <class Loop>
WITH_AVX2 auto with_avx2_lanes(Loop loop) {
  return loop(Avx2Lanes());
}

template <class Loop>
auto with_lanes(bool avx2, Loop loop) {
  return avx2 ? with_avx2_lanes(loop) : loop(PortableLanes());
}

}  // namespace wordgrid
