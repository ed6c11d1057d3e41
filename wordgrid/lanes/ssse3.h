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

  template <class Loop>
  __attribute__((target("ssse3,popcnt"))) RUNS_LANES static auto run(Loop loop) {
    return loop(VectorLanes<Ssse3>());
  }
};

}  // namespace wordgrid

#endif
