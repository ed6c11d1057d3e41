// The prefixes of one length, as nodes of the trie that the lines imply.
#pragma once

#include "wordgrid/search/bit_lists.h"

namespace wordgrid {

inline constexpr size_t largest_batch = 8192;
// A batch has no more edges or prefixes of one length than it has lines.
template <class Value>
using BatchArray = PaddedArray<Value, largest_batch>;

// Number 0 has no letters.
struct Prefixes {
  // A bit for each letter that can come next.
  BatchArray<uint64_t> letters;
  // A prefix's children are numbered in a row after this, from the last letter down. So with `letters`
  // 0b10110, letter 4 leads to the first child and letter 1 to the third.
  BatchArray<uint32_t> before_children;
  BatchArray<uint8_t> child_has_path;

  size_t child(size_t prefix, size_t letter) const {
    return before_children[prefix] + static_cast<uint32_t>(common::count_bits(letters[prefix] >> letter));
  }
};

}  // namespace wordgrid
