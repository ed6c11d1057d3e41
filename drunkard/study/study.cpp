#include "drunkard/study/study.h"

#include <atomic>
#include <future>
#include <system_error>
#include <utility>

#include "drunkard/study/class_census.h"
#include "drunkard/study/decks.h"

namespace drunkard {
namespace {

struct Abandoned : std::exception {};

struct SharedCounts {
  std::atomic<uint64_t> handed_out = 0;
  std::atomic<uint64_t> finished = 0;
};

// Takes chunks of deals until none is left.
void play_random_deals(const Study& study, SharedCounts& counts, const std::function<void()>& checkpoint,
                       Tally& tally) {
  // A chunk is a few milliseconds of work. Games take time in proportion to the square of the cards.
  const uint64_t chunk = 1 + (uint64_t{1} << 22) / (study.cards * study.cards);
  Engine engine(study.rules, study.max_tricks, study.simd, [&](uint64_t /*tricks*/) { checkpoint(); });
  Deal deal = sorted_deck(study.cards);
  for (uint64_t start = counts.handed_out.fetch_add(chunk); start < study.deals;
       start = counts.handed_out.fetch_add(chunk)) {
    checkpoint();
    for (uint64_t index = start; index < std::min(start + chunk, study.deals); ++index) {
      make_random_deal(deal, *study.seed, index);
      // A thread's first endless deal may become the example, and so needs its exact cycle.
      tally.add(index, deal, tally.endless ? engine.play_for_ending(deal) : engine.play(deal));
    }
  }
}

// `checkpoint` may throw Abandoned. What is tallied by then stands.
Tally work(const Study& study, SharedCounts& counts, const std::function<void()>& checkpoint) {
  Tally tally;
  const std::function<void()> count_and_check = [&, counted = uint64_t{0}]() mutable {
    counts.finished += tally.games() - std::exchange(counted, tally.games());
    checkpoint();
  };
  try {
    if (study.seed) {
      play_random_deals(study, counts, count_and_check, tally);
    } else {
      // Lots that follow each other are alike, so taking every K-th makes the parts about equal.
      const Part part = study.part.value_or(Part());
      play_classes(
          study, [&] { return part.index - 1 + part.count * counts.handed_out++; }, count_and_check, tally);
    }
  } catch (const Abandoned&) {
    tally.is_partial = true;
  }
  return tally;
}

}  // namespace

Tally run_study(const Study& study, const std::function<bool()>& should_stop,
                const std::function<void(uint64_t)>& progress) {
  SharedCounts counts;
  const auto abandon_if_stopped = [&should_stop] {
    if (should_stop()) throw Abandoned();
  };
  std::vector<std::future<Tally>> helpers;
  try {
    while (helpers.size() + 1 < study.threads) {
      helpers.push_back(
          std::async(std::launch::async, [&] { return work(study, counts, abandon_if_stopped); }));
    }
  } catch (const std::system_error&) {
    // The threads that did start reach the same result.
  }
  Tally tally = work(study, counts, [&] {
    abandon_if_stopped();
    progress(counts.finished);
  });
  for (std::future<Tally>& helper : helpers) tally.merge(helper.get());
  return tally;
}

}  // namespace drunkard
