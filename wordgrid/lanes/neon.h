// 128-bit vectors, on every aarch64. See vector.h.
#pragma once

#include "wordgrid/lanes/vector128.h"

#if defined(__aarch64__)

#include <arm_neon.h>

namespace wordgrid {

struct Neon : Vector128 {
  // NEON gives 0 for every place from 16 up, so the three bits that must not count are cleared.
  static void look_up(Bytes& places, const Bytes& table) {
    places = Bytes(vqtbl1q_u8(uint8x16_t(table), uint8x16_t(places & 0x8F)));
  }

  // NEON has no instruction for this. Each byte keeps a different one of eight bits, and three rounds of
  // adding neighbours then gather eight bytes in one.
  template <size_t Count>
  static uint64_t top_bits(const Masks (&masks)[Count]) {
    const auto own_bits = [&](size_t i) { return uint8x16_t(Words(masks[i % Count]) & 0x8040201008040201); };
    const uint8x16_t fours =
        vpaddq_u8(vpaddq_u8(own_bits(0), own_bits(1)), vpaddq_u8(own_bits(2), own_bits(3)));
    return Words(vpaddq_u8(fours, fours))[0] & UINT64_MAX >> (64 - 16 * Count);
  }

  static uint32_t eight_bits(const Numbers (&masks)[2]) {
    return vaddvq_u32(uint32x4_t((masks[0] & Numbers{1, 2, 4, 8}) | (masks[1] & Numbers{16, 32, 64, 128})));
  }

  template <class Loop>
  RUNS_LANES static auto run(Loop loop) {
    return loop(VectorLanes<Neon>());
  }
};

}  // namespace wordgrid

#endif
