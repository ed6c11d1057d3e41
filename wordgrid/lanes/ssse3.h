// 128-bit vectors, on x86-64 since Nehalem. It has POPCNT too, but no BMI. See vector.h.
#pragma once

#include "wordgrid/lanes/vector128.h"

#if defined(__x86_64__)

#include <tmmintrin.h>

namespace wordgrid {

struct Ssse3 : Vector128 {
  __attribute__((target("ssse3"))) static void look_up(Bytes& places, const Bytes& table) {
    places = Bytes(_mm_shuffle_epi8(__m128i(table), __m128i(places)));
  }

  template <size_t Count>
  static uint64_t top_bits(const Masks (&masks)[Count]) {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < Count; ++i) {
      bits |= uint64_t{static_cast<uint32_t>(_mm_movemask_epi8(__m128i(masks[i])))} << 16 * i;
    }
    return bits;
  }

  static uint32_t eight_bits(const Numbers (&masks)[2]) {
    const __m128i halves = _mm_packs_epi32(__m128i(masks[0]), __m128i(masks[1]));
    return static_cast<uint32_t>(_mm_movemask_epi8(_mm_packs_epi16(halves, __m128i{})));
  }

  template <class Loop>
  __attribute__((target("ssse3,popcnt"))) RUNS_LANES static auto run(Loop loop) {
    return loop(VectorLanes<Ssse3>());
  }
};

}  // namespace wordgrid

#endif
