// The live prefixes of one length, and the letters that each wants next.
#pragma once

#include "wordgrid/lanes/bit_lists.h"
#include "wordgrid/search/lines/letter_codes.h"
#include "wordgrid/search/tuning.h"

namespace wordgrid {

// A batch has no more edges or prefixes of one length than it has lines.
template <class Value>
using BatchArray = PaddedArray<Value, tuning::largest_batch>;

// The prefixes of one length, numbered from 1. A prefix with one more letter is its child. Number 0 wants no
// letter, so a path that is moved there dies.
struct Prefixes {
  // A bit for each letter that some line has next.
  BatchArray<uint64_t> wanted;
  // A prefix's children are numbered in a row after this, from the last letter down. So with `wanted`
  // 0b10110, letter 4 leads to the first child and letter 1 to the third.
  BatchArray<uint32_t> before_children;
  BatchArray<uint8_t> child_has_path;

  size_t child(size_t prefix, size_t letter) const {
    return before_children[prefix] + static_cast<uint32_t>(common::count_bits(wanted[prefix] >> letter));
  }
  // Without the codes that are no letter of the grid.
  uint64_t letters(size_t prefix) const { return wanted[prefix] & first_bits(LetterCodes::absent); }
};

}  // namespace wordgrid
