// Plays a range of numbered deals on several threads.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "drunkard/engine.h"
#include "drunkard/study/tally.h"

namespace drunkard {

struct Study {
  size_t cards = 4;
  // Of random deals. A census has none.
  std::optional<uint64_t> seed;
  uint64_t first_deal = 0;
  uint64_t deals = 0;
  Rules rules;
  uint64_t max_tricks = default_max_tricks;
  size_t threads = 1;
  common::Simd simd = common::Simd::on;
};

// Returns early, with the games finished so far, once `stop` is not 0.
// `progress` is called on the caller's thread, with the number of games finished.
Tally run_study(const Study& study, const std::atomic<int>& stop,
                const std::function<void(uint64_t)>& progress);

}  // namespace drunkard
