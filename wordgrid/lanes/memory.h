// Reading and writing numbers and vectors at any address, and the arrays that vector loops work on.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "common/simd.h"

// Code with and without AVX2 passes a wide vector differently, and compilers warn of that. But every function
// that takes or returns one by value is always inlined, so none is ever passed.
#pragma GCC diagnostic ignored "-Wpsabi"

// Marks a lambda that runs within `with_lanes`, so that it is compiled for that processor.
#define IN_LANES __attribute__((always_inline))

// Marks the function that runs such a lambda. g++ 12 can take a loop over several arrays of one object for a
// loop without effect, and drop the call; it did so on aarch64. This keeps it from looking inside.
#if __has_attribute(noipa)
#define RUNS_LANES __attribute__((noipa))
#else
#define RUNS_LANES __attribute__((noinline))
#endif

namespace wordgrid {

// The tests of bytes take so many at once, and give a bit for each.
inline constexpr size_t chunk_size = 64;
inline constexpr uint64_t in_each_byte = 0x0101010101010101;

// Loops read and write whole vectors, so their arrays have spare items at the end.
inline constexpr size_t spare = 128;
template <class Value, size_t Size>
using PaddedArray = std::array<Value, Size + spare>;

// Reads at so many bytes from the address.
template <class Value>
ALWAYS_INLINE Value load(const void* address, std::ptrdiff_t offset = 0) {
  Value value;
  std::memcpy(&value, static_cast<const char*>(address) + offset, sizeof value);
  return value;
}

template <class Value>
ALWAYS_INLINE void store(void* address, const Value& value) {
  std::memcpy(address, &value, sizeof value);
}

}  // namespace wordgrid
