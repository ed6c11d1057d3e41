// 256-bit vectors, on x86-64 since Haswell and Zen. See vector.h.
#pragma once

#include "wordgrid/lanes/vector.h"

#if defined(__x86_64__)

#include <immintrin.h>

namespace wordgrid {

struct Avx2 {
  using Bytes = uint8_t __attribute__((vector_size(32)));
  using Masks = int8_t __attribute__((vector_size(32)));
  using Numbers = uint32_t __attribute__((vector_size(32)));
  using Words = uint64_t __attribute__((vector_size(32)));

  WITH_AVX2 static void fill(Masks& masks, char byte) { masks = Masks{} + byte; }
  WITH_AVX2 static void fill(Numbers& numbers, uint32_t number) { numbers = Numbers{} + number; }
  WITH_AVX2 static void join(Words& words, const uint64_t* numbers) {
    words = Words{numbers[0], numbers[1], numbers[2], numbers[3]};
  }

  WITH_AVX2 static void look_up(Bytes& places, const Bytes& table) {
    places = Bytes(_mm256_shuffle_epi8(__m256i(table), __m256i(places)));
  }

  template <size_t Count>
  WITH_AVX2 static uint64_t top_bits(const Masks (&masks)[Count]) {
    uint64_t bits = 0;
    for (size_t i = 0; i < Count; ++i) {
      bits |= uint64_t{static_cast<uint32_t>(_mm256_movemask_epi8(__m256i(masks[i])))} << 32 * i;
    }
    return bits;
  }

  WITH_AVX2 static uint32_t eight_bits(const Numbers (&masks)[1]) {
    return static_cast<uint32_t>(_mm256_movemask_ps(__m256(masks[0])));
  }

  template <class Loop>
  WITH_AVX2 RUNS_LANES static auto run(Loop loop) {
    return loop(VectorLanes<Avx2>());
  }
};

}  // namespace wordgrid

#endif
