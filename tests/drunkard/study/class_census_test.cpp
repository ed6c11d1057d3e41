#include "drunkard/study/decks.h"
#include "drunkard/study/report.h"
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace drunkard {
namespace {

using namespace support;

Tally tally_of(const Study& study) {
  return run_study(
      study, [] { return false; }, [](uint64_t /*games*/) {});
}

Tally census_deal_by_deal(const Study& study) {
  Engine engine(study.rules, study.max_tricks, study.simd);
  Deal deal = sorted_deck(study.cards);
  Tally tally;
  do {
    tally.add(tally.games(), deal, engine.play(deal));
  } while (std::ranges::next_permutation(deal.cards()).found);
  return tally;
}

// The report has every count, the histogram and both examples.
TEST(ClassCensus, AgreesWithPlayingEveryDeal) {
  common::Random random(1);
  for (int round = 0; round < 40; ++round) {
    Study study;
    study.cards = round < 2 ? 4 : round < 24 ? 8 : 12;
    study.deals = count_orders(study.cards);
    study.rules = {.refill = pick(random, std::array{Refill::stack, Refill::queue}),
                   .first = pick(random, std::array{First::loser, First::winner, First::a}),
                   .pile = pick(random, std::array{PileOrder::reversed, PileOrder::played}),
                   .face_down = random.below(4),
                   .shortage = pick(random, std::array{Shortage::lose, Shortage::draw}),
                   .upset = random.below(2) == 0};
    if (round % 3 == 0) study.max_tricks = 1 + random.below(24);
    const std::string expected = text_report(study, census_deal_by_deal(study));
    ASSERT_EQ(text_report(study, tally_of(study)), expected) << "round " << round;

    Tally parts;
    study.threads = 2;
    for (uint64_t index = 1; index <= 3; ++index) {
      study.part = {index, 3};
      parts.merge(tally_of(study));
    }
    study.part.reset();
    ASSERT_EQ(text_report(study, parts), expected) << "round " << round;
  }
}

TEST(ClassCensus, ReportsNameTheirPart) {
  const Folder folder;
  EXPECT_TRUE(has(folder.run("drunkard census --cards 8 --part 2/3").out, " of 8 cards, part 2/3\n"));
  const std::string json = folder.run("drunkard census --cards 8 --part 2/3 --json").out;
  EXPECT_TRUE(has(json, R"("partial": false)") && has(json, R"("part": "2/3"})"));
}

}  // namespace
}  // namespace drunkard
