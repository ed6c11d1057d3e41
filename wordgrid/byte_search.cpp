#include "wordgrid/byte_search.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include "wordgrid/letters.h"

namespace wordgrid {
namespace {

struct PortableLanes {
  // One bit for each of 64 bytes.
  static uint64_t equal_bits(const char* bytes, char wanted) {
    constexpr uint64_t low_bits = in_every_byte(0x7F);
    uint64_t bits = 0;
    for (size_t at = 0; at < 64; at += 8) {
      const uint64_t difference = load_eight(bytes + at) ^ in_every_byte(static_cast<uint8_t>(wanted));
      const uint64_t zero_bytes = ~(((difference & low_bits) + low_bits) | difference | low_bits);
      bits |= (zero_bytes * 0x0002040810204081U) >> 56 << at;  // Gathers the eight top bits.
    }
    return bits;
  }

  static size_t shared_prefix(const char* one, const char* other) {
    for (size_t at = 0; at < most_shared; at += 8) {
      const uint64_t difference = load_eight(one + at) ^ load_eight(other + at);
      if (difference != 0) return at + static_cast<size_t>(std::countr_zero(difference)) / 8;
    }
    return most_shared;
  }
};

// Writes a fixed number of positions, needed or not, so that the loop's end is easy to predict.
template <int AtOnce>
uint32_t* append_positions(uint32_t* positions, size_t base, uint64_t bits) {
  uint32_t* const end = positions + std::popcount(bits);
  do {
#pragma GCC unroll 8
    for (int i = 0; i < AtOnce; ++i) {
      *positions++ = static_cast<uint32_t>(base) + static_cast<uint32_t>(std::countr_zero(bits));
      bits &= bits - 1;
    }
  } while (bits != 0);
  return end;
}

// Keeps the bits of the 64 bytes that lie within the `remaining` ones.
uint64_t within(uint64_t bits, size_t remaining) {
  return remaining >= 64 ? bits : bits & ((uint64_t{1} << remaining) - 1);
}

template <class Lanes>
size_t find_all(const void* bytes, size_t size, uint8_t wanted, uint32_t* positions) {
  uint32_t* end = positions;
  for (size_t at = 0; at < size; at += 64) {
    const uint64_t bits = Lanes::equal_bits(static_cast<const char*>(bytes) + at, static_cast<char>(wanted));
    end = append_positions<8>(end, at, within(bits, size - at));
  }
  return static_cast<size_t>(end - positions);
}

template <class Lanes>
void index_lines(std::string_view text, LineIndex& index) {
  uint32_t* const starts = index.starts;
  uint32_t* end = starts;
  uint64_t previous_breaks = ~uint64_t{0};
  uint64_t previous_returns = 0;
  uint64_t accents = 0;
  size_t break_count = 0;
  for (size_t at = 0; at < text.size(); at += 64) {
    const uint64_t feeds = Lanes::equal_bits(text.data() + at, '\n');
    const uint64_t returns = Lanes::equal_bits(text.data() + at, '\r');
    const uint64_t breaks = feeds | returns;
    accents |= Lanes::equal_bits(text.data() + at, accent_lead_byte);
    break_count +=
        static_cast<size_t>(std::popcount(returns | (feeds & ~(returns << 1 | previous_returns >> 63))));
    end = append_positions<4>(end, at, (breaks << 1 | previous_breaks >> 63) & ~breaks);
    previous_breaks = breaks;
    previous_returns = returns;
  }
  if (end > starts && end[-1] >= text.size()) --end;

  const auto count = static_cast<size_t>(end - starts);
  uint8_t* const shared = index.shared;
  shared[0] = 0;
  for (size_t line = 1; line < count; ++line) {
    shared[line] = static_cast<uint8_t>(
        Lanes::shared_prefix(text.data() + starts[line - 1], text.data() + starts[line]));
  }
  std::memset(shared + count, 0, search_slack);
  index = {starts, shared, count, break_count, accents != 0};
}

#if defined(__x86_64__)
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))

struct Avx2Lanes {
  WITH_AVX2 static uint32_t equal_half(const char* bytes, __m256i other) {
    return static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(bytes), other)));
  }

  WITH_AVX2 static __m256i load(const char* bytes) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
  }

  WITH_AVX2 static uint64_t equal_bits(const char* bytes, char wanted) {
    const __m256i all = _mm256_set1_epi8(wanted);
    return equal_half(bytes, all) | uint64_t{equal_half(bytes + 32, all)} << 32;
  }

  WITH_AVX2 static size_t shared_prefix(const char* one, const char* other) {
    return _tzcnt_u32(~equal_half(one, load(other)));
  }
};

WITH_AVX2 size_t find_all_avx2(const void* bytes, size_t size, uint8_t wanted, uint32_t* positions) {
  return find_all<Avx2Lanes>(bytes, size, wanted, positions);
}

WITH_AVX2 void index_lines_avx2(std::string_view text, LineIndex& index) {
  index_lines<Avx2Lanes>(text, index);
}
#endif

}  // namespace

ByteSearch byte_search([[maybe_unused]] common::Simd simd) {
#if defined(__x86_64__)
  if (simd == common::Simd::on && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return {find_all_avx2, index_lines_avx2};
  }
#endif
  return {find_all<PortableLanes>, index_lines<PortableLanes>};
}

}  // namespace wordgrid
