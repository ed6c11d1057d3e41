#include "drunkard/study/endless_search.h"

#include "common/messages.h"
#include "drunkard/study/decks.h"
#include "drunkard/study/theorem_deal.h"
#include "drunkard/study/warless_deal.h"

namespace drunkard {
namespace {

using common::concat;

std::optional<Example> if_endless(const Deal& deal, Engine& engine) {
  const Outcome outcome = engine.play(deal);
  return outcome.ending == Ending::endless ? std::optional(Example{0, outcome, deal.cards()}) : std::nullopt;
}

EndlessSearch search_by_census(Study study, const std::function<void()>& tick) {
  study.seed.reset();
  const Tally census = run_study(
      study, [] { return false; }, [&tick](uint64_t /*games*/) { tick(); });
  if (census.endless) return {census.endless, "found by a census"};
  const uint64_t undecided = census.count(Ending::undecided);
  return {{},
          undecided == 0 ? concat("there is none, which is proved by a census of ",
                                  common::counted(census.games(), "deal"))
                         : concat("none was found, but --max-tricks left ",
                                  common::counted(undecided, "deal"), " undecided")};
}

// Takes some seconds, since games take time in proportion to the square of the cards. A small deck has a
// census next.
EndlessSearch search_at_random(const Study& study, Engine& engine, const std::function<void()>& tick) {
  const bool is_small = study.cards <= 16;
  const uint64_t games = is_small ? 100'000 : 10'000'000'000 / (study.cards * study.cards);
  const uint64_t seed = study.seed.value_or(1);
  Deal deal = sorted_deck(study.cards);
  for (uint64_t index = 0; index < games; ++index) {
    if (index % 1024 == 0) tick();
    make_random_deal(deal, seed, index);
    if (std::optional<Example> found = if_endless(deal, engine)) {
      return {std::move(found), concat("found with seed ", seed)};
    }
  }
  if (is_small) return search_by_census(study, tick);
  return {{},
          concat("none was found in ", games, " random deals with seed ", seed,
                 ", so it is not known whether there is one")};
}

}  // namespace

EndlessSearch search_for_endless_deal(const Study& study, const std::function<void()>& tick) {
  Engine engine(study.rules, study.max_tricks, study.simd, [&tick](uint64_t /*tricks*/) { tick(); });
  const auto replayed = [&engine](const std::optional<Deal>& deal) {
    return EndlessSearch{deal ? if_endless(*deal, engine) : std::nullopt, "constructed"};
  };

  if (EndlessSearch warless = replayed(warless_deal(study.cards, study.rules)); warless.found) return warless;
  if (EndlessSearch proved = replayed(theorem_deal(study.cards, study.rules)); proved.found) return proved;
  return search_at_random(study, engine, tick);
}

}  // namespace drunkard
