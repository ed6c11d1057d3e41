// Turns the bits that vector tests give into lists of positions.
#pragma once

#include <array>

#include "wordgrid/search/lanes.h"

namespace wordgrid {

// Loops read and write whole vectors, so their arrays have spare entries at the end.
inline constexpr size_t spare = 128;
template <class Value, size_t Size>
using PaddedArray = std::array<Value, Size + spare>;

// The lowest `count` bits, or all 64.
inline uint64_t first_bits(size_t count) { return count < 64 ? (uint64_t{1} << count) - 1 : ~uint64_t{0}; }

// Lists `base` plus the position of each bit, and returns the list's new end. It writes a `Group` at a time,
// needed or not, because a loop that ends at the last bit is mispredicted on almost every call.
template <int Group, class Lanes, class Value>
ALWAYS_INLINE Value* list_bits(Lanes lanes, Value* list, size_t base, uint64_t bits) {
  Value* const end = list + common::count_bits(bits);
  const auto write_group = [&]() LANES_LOOP {
#pragma GCC unroll 8
    for (int i = 0; i < Group; ++i, bits &= bits - 1) {
      *list++ = static_cast<Value>(base + lanes.lowest_bit(bits));
      __asm__("" ::: "memory");  // Keeps the compiler from gathering the stores in a vector, which is slower.
    }
  };
  for (write_group(); __builtin_expect(bits != 0, 0);) write_group();
  return end;
}

// The positions in each byte: 0b101 has 0, 2, 0, 0...
alignas(32) inline constexpr auto bit_positions = [] {
  std::array<std::array<uint32_t, 8>, 256> lists{};
  for (size_t bits = 0; bits < 256; ++bits) {
    for (uint32_t position = 0, count = 0; position < 8; ++position) {
      if (bits >> position & 1) lists[bits][count++] = position;
    }
  }
  return lists;
}();

}  // namespace wordgrid
