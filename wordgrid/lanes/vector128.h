// What SSSE3 and NEON have in common: the compiler writes all of this for either. See vector.h.
#pragma once

#include "wordgrid/lanes/vector.h"

namespace wordgrid {

struct Vector128 {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  using Masks = int8_t __attribute__((vector_size(16)));
  using Numbers = uint32_t __attribute__((vector_size(16)));
  using Words = uint64_t __attribute__((vector_size(16)));

  static void fill(Masks& masks, char byte) { masks = Masks{} + static_cast<int8_t>(byte); }
  static void fill(Numbers& numbers, uint32_t number) { numbers = Numbers{} + number; }
  static void join(Words& words, const uint64_t* numbers) { words = Words{numbers[0], numbers[1]}; }
};

}  // namespace wordgrid
