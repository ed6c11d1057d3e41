#include "drunkard/study/endless_search.h"

#include "common/messages.h"
#include "drunkard/study/decks.h"
#include "drunkard/study/endless_deal.h"

namespace drunkard {

EndlessSearch search_for_endless_deal(Study study, const std::function<void()>& tick) {
  assert(study.seed);
  using common::concat;
  Engine engine(study.rules, study.max_tricks, study.simd, [&tick](uint64_t /*tricks*/) { tick(); });
  const auto replayed = [&engine](const Deal& deal) {
    const Outcome outcome = engine.play(deal);
    return outcome.ending == Ending::endless ? std::optional(Example{0, outcome, deal.cards()})
                                             : std::nullopt;
  };

  const bool follows_pattern = study.rules.refill == Refill::stack && study.rules.first == First::loser;
  if (follows_pattern && study.cards % 8 == 4 && study.cards >= 36) {
    const std::optional<Deal> deal = construct_endless_deal(study.cards);
    if (std::optional<Example> found = deal ? replayed(*deal) : std::nullopt) {
      return {std::move(found), "constructed"};
    }
  }

  // Some seconds, since games take time in proportion to the square of the cards. A small deck has a census
  // next.
  constexpr size_t most_counted_cards = 16;
  const uint64_t games =
      study.cards <= most_counted_cards ? 100'000 : 10'000'000'000 / (study.cards * study.cards);
  Deal deal = sorted_deck(study.cards);
  for (uint64_t index = 0; index < games; ++index) {
    if (index % 1024 == 0) tick();
    make_random_deal(deal, *study.seed, index);
    if (std::optional<Example> found = replayed(deal)) {
      return {std::move(found), concat("found with seed ", *study.seed)};
    }
  }
  if (study.cards > most_counted_cards) {
    return {{},
            concat("none was found in ", games, " random deals with seed ", *study.seed,
                   ", so it is not known whether there is one")};
  }

  study.seed.reset();
  study.classes = Share();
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

}  // namespace drunkard
