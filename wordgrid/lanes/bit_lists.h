// Turns the bits that vector tests give into lists of positions.
#pragma once

#include "wordgrid/lanes/scalar.h"

namespace wordgrid {

// The lowest `count` bits, or all 64.
inline uint64_t first_bits(size_t count) { return count < 64 ? (uint64_t{1} << count) - 1 : ~uint64_t{0}; }

// Lists `base` plus the position of each bit, and returns the list's new end. It writes `AtOnce` items at a
// time, needed or not, because a loop that ends at the last bit is mispredicted on almost every call.
template <int AtOnce, class Value>
ALWAYS_INLINE Value* list_bits(Value* list, size_t base, uint64_t bits) {
  Value* const end = list + common::count_bits(bits);
  do {
#pragma GCC unroll 8
    for (int i = 0; i < AtOnce; ++i, bits &= bits - 1) {
      *list++ = static_cast<Value>(base + common::lowest_bit(bits | uint64_t{1} << 63));
    }
  } while (__builtin_expect(bits != 0, 0));
  return end;
}

}  // namespace wordgrid
