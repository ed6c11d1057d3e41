// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cassert>
#include <cstdint>

namespace common {

// SplitMix64, by Steele, Lea and Flood.
class Random {
 public:
  // The streams of one seed are unrelated to each other.
  explicit Random(uint64_t seed, uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }

  // Exactly uniform, by Lemire's method: the product's top half, but for the few values that would bias it.
  // `bits` are 32 random bits that the caller has at hand.
  uint32_t below(uint32_t bound, uint32_t bits) {
    assert(bound > 0);
    for (;; bits = static_cast<uint32_t>(next())) {
      const uint64_t product = uint64_t{bits} * bound;
      const auto fraction = static_cast<uint32_t>(product);
      if (fraction >= bound || fraction >= -bound % bound) [[likely]] {
        return static_cast<uint32_t>(product >> 32);
      }
    }
  }

  uint32_t below(uint32_t bound) { return below(bound, static_cast<uint32_t>(next())); }

 private:
  static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
  }

  uint64_t state_;
};

}  // namespace common
