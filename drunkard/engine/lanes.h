// Eight tricks at once, with vector instructions and without. All of the program's intrinsics are here.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "common/simd.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace drunkard {

// A rank in one byte.
using Card = int8_t;

inline constexpr size_t lane_count = 8;

// For each place of the result, which card goes there: A's eight are 0 to 7, and B's 8 to 15.
using Arrangement = std::array<uint8_t, 2 * lane_count>;

// The next eight cards of both players. Results have a bit for each pair.
class PortablePairs {
 public:
  PortablePairs(const Card* a, const Card* b) {
    std::memcpy(cards_.data(), a, lane_count);
    std::memcpy(&cards_[lane_count], b, lane_count);
  }

  uint32_t ties() const {
    return where([](Card a, Card b) { return a == b; });
  }
  uint32_t a_is_higher() const {
    return where([](Card a, Card b) { return a > b; });
  }
  uint32_t are(Card of_a, Card of_b) const {
    return where([=](Card a, Card b) { return a == of_a && b == of_b; });
  }

  // Only the places from `first` up to `end` need be written.
  void arrange(const Arrangement& arrangement, Card* result, size_t first, size_t end) const {
    for (size_t i = first; i < end; ++i) result[i] = cards_[arrangement[i]];
  }

 private:
  template <class Test>
  uint32_t where(Test test) const {
    uint32_t bits = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < lane_count; ++i) bits |= uint32_t{test(cards_[i], cards_[lane_count + i])} << i;
    return bits;
  }

  std::array<Card, 2 * lane_count> cards_{};
};

#if defined(__x86_64__)
class Avx2Pairs {
 public:
  Avx2Pairs(const Card* a, const Card* b)
      : a_(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(a))),
        b_(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(b))) {}

  uint32_t ties() const { return bits_of(_mm_cmpeq_epi8(a_, b_)); }
  uint32_t a_is_higher() const { return bits_of(_mm_cmpgt_epi8(a_, b_)); }
  uint32_t are(Card of_a, Card of_b) const {
    return bits_of(_mm_cmpeq_epi8(a_, _mm_set1_epi8(of_a)) & _mm_cmpeq_epi8(b_, _mm_set1_epi8(of_b)));
  }

  WITH_AVX2 void arrange(const Arrangement& arrangement, Card* result, size_t /*first*/,
                         size_t /*end*/) const {
    const __m128i sources = _mm_loadu_si128(reinterpret_cast<const __m128i*>(arrangement.data()));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(result),
                     _mm_shuffle_epi8(_mm_unpacklo_epi64(a_, b_), sources));
  }

 private:
  // Bits past the eighth mean nothing.
  static uint32_t bits_of(__m128i lanes) { return static_cast<uint32_t>(_mm_movemask_epi8(lanes)); }

  __m128i a_;
  __m128i b_;
};
#else
using Avx2Pairs = PortablePairs;
#endif

}  // namespace drunkard
