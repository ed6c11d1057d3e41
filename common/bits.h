// Counting and finding bits, as sizes.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>

namespace common {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the code takes a word's first byte for its lowest");

inline size_t count_bits(uint64_t bits) { return static_cast<size_t>(__builtin_popcountll(bits)); }

inline size_t lowest_bit(uint64_t bits) {
  assert(bits != 0);
  return static_cast<size_t>(__builtin_ctzll(bits));
}

}  // namespace common
