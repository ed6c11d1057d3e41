// Plays random deals, or a census by classes, on several threads.
#pragma once

#include <functional>
#include <optional>

#include "drunkard/engine/engine.h"
#include "drunkard/study/tally.h"

namespace drunkard {

// Number `index`, from 1, of so many.
struct Part {
  uint64_t index = 1;
  uint64_t count = 1;
};

struct Study {
  size_t cards = 4;
  // Of random deals. A census has none.
  std::optional<uint64_t> seed;
  // 0 if that is not known in advance.
  uint64_t deals = 0;
  // Empty for a whole census.
  std::optional<Part> part;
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
