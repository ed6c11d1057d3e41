// The search's vector interface. This version runs on any processor, and says what each operation means.
#pragma once

#include <string_view>

#include "common/bits.h"
#include "wordgrid/lanes/memory.h"

namespace wordgrid {

using Four64 = std::array<uint64_t, 4>;
using Eight32 = std::array<uint32_t, 8>;

// The positions of the bits in each byte: 0b101 has 0, 2, 0, 0...
alignas(32) inline constexpr auto bit_positions = [] {
  std::array<Eight32, 256> lists{};
  for (size_t bits = 0; bits < 256; ++bits) {
    for (uint32_t position = 0, count = 0; position < 8; ++position) {
      if (bits >> position & 1) lists[bits][count++] = position;
    }
  }
  return lists;
}();

inline constexpr auto bit_counts = [] {
  std::array<uint8_t, 256> counts{};
  for (size_t bits = 1; bits < 256; ++bits) counts[bits] = static_cast<uint8_t>(counts[bits / 2] + bits % 2);
  return counts;
}();

// A trail is up to eight steps of a path, in four bits each: a direction from 1 to 8, or 0 for none.
// A step counts as 16 for a row and 1 for a column, so that up to 15 steps add up to 0 only if they go round.
// A wide vector needs the table in each of its halves.
inline constexpr int8_t trail_moves[2][16] = {{0, -17, -16, -15, -1, 1, 15, 16, 17},
                                              {0, -17, -16, -15, -1, 1, 15, 16, 17}};

// `lines_begin_with` looks at so many bytes.
inline constexpr size_t skip_size = 2 * chunk_size;

// Up to eight rules about two neighbouring bytes, a bit for each rule. A rule fits a pair if it has its bit
// at the high hex digit of the first byte, and at both digits of the second. A wide vector needs each table
// twice.
struct PairRules {
  std::array<uint8_t, 32> high_before;
  std::array<uint8_t, 32> high;
  std::array<uint8_t, 32> low;
  // The same rules by whole bytes, which takes fewer lookups without vectors.
  std::array<uint8_t, 256> as_first{};
  std::array<uint8_t, 256> as_second{};
};

struct ScalarLanes {
  // One or more 64-bit words, for the operators & | ~ << and >>.
  using Words = uint64_t;

  static bool is_zero(Words words) { return words == 0; }

  // Bit i says whether byte i of the chunk is `value`.
  static uint64_t equal_bits(const void* chunk, char value) {
    return top_bits(chunk, [value](uint64_t eight) {
      eight ^= in_each_byte * static_cast<uint8_t>(value);
      return ~(((eight & 127 * in_each_byte) + 127 * in_each_byte) | eight);
    });
  }

  // The same for "less than". The bytes and the bound are from 0 to 127.
  static uint64_t less_bits(const void* chunk, char bound) {
    return top_bits(
        chunk, [bound](uint64_t eight) { return in_each_byte * static_cast<uint8_t>(127 + bound) - eight; });
  }

  // Bit i says whether some rule fits bytes i - 1 and i of the chunk. So it reads one byte before the chunk.
  static uint64_t pair_bits(const void* chunk, const PairRules& rules) {
    const uint8_t* const bytes = static_cast<const uint8_t*>(chunk) - 1;
    const auto fits = [&](size_t i) { return rules.as_first[bytes[i]] & rules.as_second[bytes[i + 1]]; };
    // Nearly always no rule fits, so the first loop has no bits to gather.
    size_t i = 0;
#pragma GCC unroll 16
    for (; i < chunk_size; ++i) {
      if (fits(i) != 0) break;
    }
    uint64_t bits = 0;
    for (; i < chunk_size; ++i) bits |= uint64_t{fits(i) != 0} << i;
    return bits;
  }

  // Writes the bits of each chunk's LF and CR. Returns whether any byte is the `watched` one, which is odd,
  // or the one below it.
  static bool find_line_breaks(const char* text, size_t chunks, char watched, uint64_t* breaks) {
    for (size_t i = 0; i < chunks; ++i) {
      breaks[i] = equal_bits(text + i * chunk_size, '\n') | equal_bits(text + i * chunk_size, '\r');
    }
    return std::memchr(text, watched, chunks * chunk_size) != nullptr ||
           std::memchr(text, watched - 1, chunks * chunk_size) != nullptr;
  }

  // True only if none of the `skip_size` bytes is `unwanted` or the one below it, and after each line break
  // among them comes `prefix` or a LF. It is always allowed to say false, and without vectors that is faster
  // than finding out.
  static bool lines_begin_with(const char* /*text*/, std::string_view /*prefix*/, char /*unwanted*/) {
    return false;
  }

  // How many of their first bytes are the same, up to 32.
  static size_t shared_bytes(const char* one, const char* other) {
    for (size_t i = 0; i < 32; i += 8) {
      const uint64_t differences = load<uint64_t>(one + i) ^ load<uint64_t>(other + i);
      if (differences != 0) return i + common::lowest_bit(differences) / 8;
    }
    return 32;
  }

  // Bit i says whether byte i of `bytes`, which is below 64, is a member of the set `sets[i / 8]`.
  static uint32_t member_bits(const Four64& bytes, const Four64& sets) {
    uint32_t bits = 0;
#pragma GCC unroll 32
    for (size_t i = 0; i < 32; ++i) {
      bits |= static_cast<uint32_t>(sets[i / 8] >> (bytes[i / 8] >> i % 8 * 8 & 63) & 1) << i;
    }
    return bits;
  }

  // Bit i says whether `wanted[i]` shares a bit with `offered`, while `needed[i]` shares none with `taken`.
  static uint32_t open_bits(const Eight32& wanted, uint32_t offered, const Eight32& needed, uint32_t taken) {
    uint32_t bits = 0;
    // With masks and a table in place of && and a shift, the compiler needs no branch.
    constexpr Eight32 own_bits = {1, 2, 4, 8, 16, 32, 64, 128};
    for (size_t i = 0; i < 8; ++i) {
      bits |= own_bits[i] & -uint32_t{(wanted[i] & offered) != 0} & -uint32_t{(needed[i] & taken) == 0};
    }
    return bits;
  }

  // Writes each of the numbers plus the addend.
  static void store_sums(void* place, const Eight32& numbers, uint32_t addend) {
    Eight32 sums = numbers;
    for (uint32_t& sum : sums) sum += addend;
    store(place, sums);
  }

  // Lists `first` plus the place of each bit among eight bytes, and returns the list's new end. It may write
  // eight items past that.
  static uint32_t* list_places(uint32_t* list, const uint8_t* bytes, uint32_t first) {
    for (uint32_t i = 0; i < 8; ++i) {
      store_sums(list, bit_positions[bytes[i]], first + 8 * i);
      list += bit_counts[bytes[i]];
    }
    return list;
  }

  // A path has come back to one of its cells if its last few steps add up to nothing. For each such path of
  // eight, this clears the upper half of its end. The last step is lowest in `trails`, and earlier steps are
  // in `older_trails`, unless that is null.
  static void clear_crossed(void* ends, const uint32_t* trails, const uint32_t* older_trails) {
    auto result = load<Eight32>(ends);
    for (size_t path = 0; path < 8; ++path) {
      int sum = 0;
      bool crossed = false;
      for (uint32_t trail : {trails[path], older_trails != nullptr ? older_trails[path] : 0}) {
        for (; trail != 0; trail /= 16) crossed |= (sum += trail_moves[0][trail % 16]) == 0;
      }
      result[path] &= crossed ? 0xFFFF : UINT32_MAX;
    }
    store(ends, result);
  }

 private:
  // `test` sets the top bit of each of eight bytes that passes.
  template <class Test>
  static uint64_t top_bits(const void* chunk, Test test) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 8) {
      // The product gathers the eight top bits in its top byte.
      bits |= (test(load<uint64_t>(chunk, i)) & 128 * in_each_byte) * 0x0002040810204081 >> 56 << i;
    }
    return bits;
  }
};

}  // namespace wordgrid
