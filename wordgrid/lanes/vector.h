// The operations of scalar.h, written once for vectors of any width. A processor's file adds:
//
//   Bytes, Masks            one vector, as unsigned and as signed bytes
//   Numbers, Words          the same as 32-bit and as 64-bit numbers
//   fill(vector, item)      sets every item of Masks or Numbers
//   join(words, numbers)    makes a vector of the first 64-bit numbers, which need not be in memory
//   look_up(places, table)  replaces each byte by the one that its low four bits name, among the table's same
//                           16 bytes; a byte from 128 up becomes 0
//   top_bits(masks)         for an array of vectors, 64 bytes at most: a bit for each byte that is -1, not 0
//   eight_bits(masks)       the same for an array of vectors that has eight 32-bit numbers
//
// `fill` and `join` could be written here, but g++ would then build a wide vector item by item.
#pragma once

#include "wordgrid/lanes/scalar.h"

namespace wordgrid {

template <class Processor>
class VectorLanes {
  using Bytes = typename Processor::Bytes;
  using Masks = typename Processor::Masks;
  using Numbers = typename Processor::Numbers;
  static constexpr size_t width = sizeof(Bytes);

 public:
  using Words = typename Processor::Words;

  ALWAYS_INLINE static bool is_zero(const Words& words) {
    return bits_of<width>([&](size_t /*at*/) IN_LANES { return Bytes(words) != 0; }) == 0;
  }

  ALWAYS_INLINE static uint64_t equal_bits(const void* chunk, char value) {
    return bits_of<64>([&](size_t at) IN_LANES { return read<Masks>(chunk, at) == copies<Masks>(value); });
  }

  ALWAYS_INLINE static uint64_t less_bits(const void* chunk, char bound) {
    return bits_of<64>([&](size_t at) IN_LANES { return read<Masks>(chunk, at) < copies<Masks>(bound); });
  }

  ALWAYS_INLINE static uint64_t pair_bits(const void* chunk, const PairRules& rules) {
    return ~bits_of<64>([&](size_t at) IN_LANES {
      const auto before = read<Numbers>(static_cast<const char*>(chunk) - 1, at);
      const auto own = read<Numbers>(chunk, at);
      return (looked_up(Bytes(before >> 4) & 15, load<Bytes>(&rules.high_before)) &
              looked_up(Bytes(own >> 4) & 15, load<Bytes>(&rules.high)) &
              looked_up(Bytes(own) & 15, load<Bytes>(&rules.low))) == 0;
    });
  }

  // Look each byte up, by its low four bits, in a table of LF and CR. Only those two find themselves.
  ALWAYS_INLINE static bool find_line_breaks(const char* text, size_t chunks, char watched,
                                             uint64_t* breaks) {
    const Bytes table = table_of<1, uint64_t{'\n'} << 16 | uint64_t{'\r'} << 40>();
    Words seen{};
#pragma GCC unroll 2
    for (size_t i = 0; i < chunks; ++i) {
      breaks[i] = bits_of<64>([&](size_t at) IN_LANES {
        const auto bytes = read<Bytes>(text, i * chunk_size + at);
        seen |= Words((Masks(bytes) | 1) == copies<Masks>(watched));
        return looked_up(bytes, table) == bytes;
      });
    }
    return !is_zero(seen);
  }

  // This never lists the lines. It turns each byte that the prefix or a LF follows into 255, and then no byte
  // as low as CR may be left.
  ALWAYS_INLINE static bool lines_begin_with(const char* text, std::string_view prefix, char unwanted) {
    Masks matches[skip_size / width];
#pragma GCC unroll 8
    for (Masks& match : matches) match = ~Masks{};
    for (size_t i = 0; i < prefix.size(); ++i) {
#pragma GCC unroll 8
      for (size_t at = 0; at < skip_size; at += width) {
        matches[at / width] &= read<Masks>(text, at + i + 1) == copies<Masks>(prefix[i]);
      }
    }
    Masks faults{};
#pragma GCC unroll 8
    for (size_t at = 0; at < skip_size; at += width) {
      const auto bytes = read<Masks>(text, at);
      const auto left = Bytes(bytes | matches[at / width] | (read<Masks>(text, at + 1) == '\n'));
      faults |= (left <= '\r') | ((bytes | 1) == copies<Masks>(unwanted));
    }
    return is_zero(Words(faults));
  }

  ALWAYS_INLINE static size_t shared_bytes(const char* one, const char* other) {
    return common::lowest_bit(
        ~bits_of<32>([&](size_t at) IN_LANES { return read<Bytes>(one, at) == read<Bytes>(other, at); }));
  }

  // To test for member 19, one lookup fetches byte 2 of the set, and another the mask for bit 3.
  ALWAYS_INLINE static uint32_t member_bits(const Four64& bytes, const Four64& sets) {
    return static_cast<uint32_t>(bits_of<32>([&](size_t at) IN_LANES {
      Words members;
      Words their_sets;
      Processor::join(members, &bytes[at / 8]);
      Processor::join(their_sets, &sets[at / 8]);
      const Bytes places = Bytes(members >> 3 & 7 * in_each_byte) | table_of<0, 8 * in_each_byte>();
      const Bytes mask = looked_up(Bytes(members), table_of<0x8040201008040201, 0x8040201008040201>());
      return (looked_up(places, Bytes(their_sets)) & mask) == mask;
    }));
  }

  ALWAYS_INLINE static uint32_t open_bits(const Eight32& wanted, uint32_t offered, const Eight32& needed,
                                          uint32_t taken) {
    Numbers masks[sizeof(Eight32) / width];
#pragma GCC unroll 2
    for (size_t at = 0; at < sizeof(Eight32); at += width) {
      masks[at / width] = Numbers(~((read<Numbers>(&wanted, at) & copies<Numbers>(offered)) == 0) &
                                  ((read<Numbers>(&needed, at) & copies<Numbers>(taken)) == 0));
    }
    return Processor::eight_bits(masks);
  }

  ALWAYS_INLINE static void store_sums(void* place, const Eight32& numbers, uint32_t addend) {
#pragma GCC unroll 2
    for (size_t at = 0; at < sizeof numbers; at += width) {
      store(static_cast<char*>(place) + at, read<Numbers>(&numbers, at) + copies<Numbers>(addend));
    }
  }

  ALWAYS_INLINE static uint32_t* list_places(uint32_t* list, const uint8_t* bytes, uint32_t first) {
    auto addends = copies<Numbers>(first);
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; ++i, addends += 8) {
      const size_t bits = bytes[i];
#pragma GCC unroll 2
      for (size_t at = 0; at < sizeof(Eight32); at += width) {
        store(list + at / 4, read<Numbers>(&bit_positions[bits], at) + addends);
      }
      list += common::count_bits(bits);
    }
    return list;
  }

  // Each byte of a trail holds two steps. Their sums a, b, c, d become a, a+b, a+b+c, a+b+c+d in two shifts.
  // The path has crossed itself if one of those is 0, with or without its earlier step.
  ALWAYS_INLINE static void clear_crossed(void* ends, const uint32_t* trails, const uint32_t* older_trails) {
    const auto moves = load<Bytes>(&trail_moves);
#pragma GCC unroll 2
    for (size_t at = 0; at < sizeof(Eight32); at += width) {
      Bytes sums{};
      Masks zeros{};
      const auto walk_back = [&](const Numbers& trail) IN_LANES {
        const Bytes earlier = looked_up(Bytes(trail >> 4) & 15, moves);
        sums = Bytes(Numbers(sums) >> 24) + looked_up(Bytes(trail) & 15, moves) + earlier;
        sums += Bytes(Numbers(sums) << 8);
        sums += Bytes(Numbers(sums) << 16);
        zeros |= (sums == 0) | (sums == earlier);
      };
      walk_back(read<Numbers>(trails, at));
      if (older_trails != nullptr) walk_back(read<Numbers>(older_trails, at));
      store(static_cast<char*>(ends) + at, read<Numbers>(ends, at) & (Numbers(Numbers(zeros) == 0) | 0xFFFF));
    }
  }

 private:
  template <class Vector>
  ALWAYS_INLINE static Vector read(const void* start, size_t at) {
    return load<Vector>(static_cast<const char*>(start) + at);
  }

  template <class Vector, class Item>
  ALWAYS_INLINE static Vector copies(Item item) {
    Vector vector;
    Processor::fill(vector, item);
    return vector;
  }

  // The same 16 bytes, as often as they fit.
  template <uint64_t Low, uint64_t High>
  ALWAYS_INLINE static Bytes table_of() {
    static constexpr uint64_t numbers[] = {Low, High, Low, High};
    return load<Bytes>(numbers);
  }

  ALWAYS_INLINE static Bytes looked_up(const Bytes& places, const Bytes& table) {
    Bytes result = places;
    Processor::look_up(result, table);
    return result;
  }

  // `test(at)` compares one vector, at that place among so many bytes.
  template <size_t Size, class Test>
  ALWAYS_INLINE static uint64_t bits_of(Test test) {
    Masks masks[Size / width];
#pragma GCC unroll 4
    for (size_t at = 0; at < Size; at += width) masks[at / width] = test(at);
    return Processor::top_bits(masks);
  }
};

}  // namespace wordgrid
