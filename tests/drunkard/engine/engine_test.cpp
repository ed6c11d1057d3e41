#include "drunkard/engine/engine.h"

#include "drunkard/engine/game.h"
#include "drunkard/output/narration.h"
#include "tests/reference/naive_drunkard.h"
#include "tests/support/testing.h"

namespace drunkard {
namespace {

using namespace support;

Rules random_rules(common::Random& random) {
  return {static_cast<Refill>(random.below(2)),    static_cast<First>(random.below(3)),
          static_cast<PileOrder>(random.below(2)), pick(random, std::array{0U, 1U, 1U, 3U, 20U}),
          static_cast<Shortage>(random.below(2)),  random.below(2) == 0};
}

Deal random_deal(common::Random& random, uint32_t most) {
  std::vector<Rank> cards(2 + random.below(most - 1));
  const uint32_t ranks = pick(random, std::array{2U, 4U, 13U, 256U, 258U});
  const Rank lowest = pick(random, std::array<Rank, 3>{0, 6, UINT64_MAX - 300});
  std::ranges::generate(cards, [&] { return lowest + random.below(ranks); });
  const size_t cards_of_a = 1 + random.next() % (cards.size() - 1);
  return {std::move(cards), cards_of_a};
}

TEST(Engine, AgreesWithRememberingEveryPosition) {
  std::array<int, 5> endings{};
  for (uint64_t seed = 0; seed < 1500; ++seed) {
    common::Random random(seed);
    const Rules rules = random_rules(random);
    const Deal deal = random_deal(random, 16);
    const uint64_t limit = seed % 2 == 0 ? 1 + random.below(40) : 1000;
    const Outcome expected = reference::play_remembering(deal, rules, limit);
    ++endings[static_cast<size_t>(expected.ending)];
    ASSERT_EQ(answer_line(play_plainly(deal, rules, limit)), answer_line(expected)) << seed;
    ASSERT_EQ(answer_line(Engine(rules, limit, both_paths[seed / 2 % 2]).play(deal)), answer_line(expected))
        << seed;
  }
  EXPECT_GT(std::ranges::min(endings), 10);
}

TEST(Engine, TheLimitIsExactForACycle) {
  const Deal deal({0, 0, 0, 1, 1, 1, 3, 3, 2, 2, 2, 1, 3, 0, 3, 2}, 8);
  const Outcome cycle = reference::play_remembering(deal, {}, 1000);
  ASSERT_EQ(cycle.ending, Ending::endless);
  EXPECT_EQ(play_plainly(deal, {}, cycle.tricks + cycle.period), cycle);
  EXPECT_EQ(play_plainly(deal, {}, cycle.tricks + cycle.period - 1).ending, Ending::undecided);
}

TEST(FastGame, EndsOrSeesRepeatEveryGameThatThePlainOneDoes) {
  int cycles = 0;
  for (uint64_t seed = 0; seed < 200; ++seed) {
    common::Random random(seed);
    const Rules rules = random_rules(random);
    FastGame fast(rules, both_paths[seed % 2]);
    for (int i = 0; i < 10; ++i) {
      const Deal deal = random_deal(random, 90);
      const Outcome plain = play_plainly(deal, rules, 2000);
      const bool is_fast = plain.ending != Ending::undecided && deal.highest() - deal.lowest() < 256;
      if (!is_fast || plain.ending != Ending::endless) {
        ASSERT_EQ(fast.play(deal, 2000), is_fast ? std::optional(plain) : std::nullopt) << seed;
        continue;
      }
      const Outcome seen = fast.play(deal, 1'000'000).value();
      ASSERT_TRUE(seen.ending == Ending::endless && seen.tricks >= plain.tricks &&
                  seen.period % plain.period == 0)
          << seed;
      ++cycles;
    }
  }
  EXPECT_GT(cycles, 50);
}

TEST(Game, NeitherLosesNorMakesACard) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    common::Random random(seed);
    const Deal deal = random_deal(random, 40);
    Game game(deal, random_rules(random));
    bool goes_on = true;
    for (int trick = 0; trick < 60 && goes_on; ++trick) {
      goes_on = !game.play_trick();
      Stack cards;
      for (size_t player = 0; player < 2; ++player) {
        const Stack on_table = game.last_trick().winner ? Stack() : game.last_trick().laid[player];
        for (const Stack& stack : {game.hand(player).draw, game.hand(player).won, on_table}) {
          cards.insert(cards.end(), stack.begin(), stack.end());
        }
      }
      ASSERT_TRUE(std::ranges::is_permutation(cards, deal.cards())) << seed;
    }
  }
}

}  // namespace
}  // namespace drunkard
