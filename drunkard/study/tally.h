// What many games came to, whatever the order in which games are added or tallies merged.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "drunkard/engine/deal.h"

namespace drunkard {

// Counts lengths in equal buckets, which double in width whenever a length falls beyond the last.
class Histogram {
 public:
  static constexpr size_t buckets = 24;

  void add(uint64_t length, uint64_t times = 1) {
    while (length >> width_bits_ >= buckets) widen();
    counts_[static_cast<size_t>(length >> width_bits_)] += times;
  }

  void merge(const Histogram& other) {
    while (width_bits_ < other.width_bits_) widen();
    for (size_t i = 0; i < buckets; ++i) add(i << other.width_bits_, other.counts_[i]);
  }

  uint64_t width() const { return uint64_t{1} << width_bits_; }
  const std::array<uint64_t, buckets>& counts() const { return counts_; }

 private:
  void widen() {
    std::array<uint64_t, buckets> wider{};
    for (size_t i = 0; i < buckets; ++i) wider[i / 2] += counts_[i];
    counts_ = wider;
    ++width_bits_;
  }

  unsigned width_bits_ = 0;
  std::array<uint64_t, buckets> counts_{};
};

struct Example {
  uint64_t index;
  Outcome outcome;
  std::vector<Rank> cards;
};

struct Tally {
  std::array<uint64_t, 5> by_ending{};
  // These three are of finite games only.
  uint64_t total_tricks = 0;
  Histogram lengths;
  // Among equals, an example is the deal with the lowest index.
  std::optional<Example> longest;
  std::optional<Example> endless;
  // Whether a request to stop left games unplayed.
  bool is_partial = false;

  uint64_t count(Ending ending) const { return by_ending[static_cast<size_t>(ending)]; }
  uint64_t finite_games() const {
    return count(Ending::a_wins) + count(Ending::b_wins) + count(Ending::draw);
  }
  uint64_t games() const { return finite_games() + count(Ending::endless) + count(Ending::undecided); }

  void add(uint64_t index, const Deal& deal, const Outcome& outcome);
  void merge(const Tally& other);

  // The two halves of `add`, for deals that come in classes.
  void count_games(const Outcome& outcome, uint64_t games) {
    by_ending[static_cast<size_t>(outcome.ending)] += games;
    if (outcome.ending == Ending::undecided || outcome.ending == Ending::endless) return;
    total_tricks += games * outcome.tricks;
    lengths.add(outcome.tricks, games);
  }
  void keep_if_best(uint64_t index, const Outcome& outcome, std::span<const Rank> cards);
};

}  // namespace drunkard
