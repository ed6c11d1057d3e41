// Finds an endless deal of a full deck under any rules, or says what is known.
#pragma once

#include "drunkard/study/study.h"

namespace drunkard {

struct EndlessSearch {
  // Replayed under the study's rules.
  std::optional<Example> found;
  // How it was found, or why there is none.
  std::string account;
};

// The study's seed serves only rules that have no construction. `tick` is called often.
EndlessSearch search_for_endless_deal(const Study& study, const std::function<void()>& tick);

}  // namespace drunkard
