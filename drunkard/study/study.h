// Plays a range of numbered deals on several threads.
#pragma once

#include <functional>
#include <optional>

#include "drunkard/engine/engine.h"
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

// Returns early, with the games finished so far, once `should_stop` says so; any thread may ask it.
// `progress` is called on the caller's thread, with the number of games finished.
Tally run_study(const Study& study, const std::function<bool()>& should_stop,
                const std::function<void(uint64_t)>& progress);

}  // namespace drunkard
