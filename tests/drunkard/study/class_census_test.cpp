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
    const std::string expected = text_report(study, tally_of(study));
    study.classes = Share();
    ASSERT_EQ(text_report(study, tally_of(study)), expected) << "round " << round;

    Tally parts;
    study.threads = 2;
    for (uint64_t index = 1; index <= 3; ++index) {
      study.classes = {index, 3};
      parts.merge(tally_of(study));
    }
    ASSERT_EQ(text_report(study, parts), expected) << "round " << round;
  }
}

TEST(ClassCensus, ADealKnowsItsIndex) {
  common::Random random(1);
  Deal deal = sorted_deck(24);
  for (int round = 0; round < 100; ++round) {
    const uint64_t index = random.next() % count_orders(24);
    make_ordered_deal(deal, index);
    ASSERT_EQ(index_of(deal), index);
  }
}

TEST(ClassCensus, ReportsNameTheirShardOrPart) {
  const Folder folder;
  EXPECT_TRUE(has(folder.run("drunkard census --cards 8 --part 2/3").out, " of 8 cards, part 2/3\n"));
  EXPECT_TRUE(has(folder.run("drunkard census --cards 8 --part 2/3 --json").out, R"("partial": false)"));
  EXPECT_TRUE(has(folder.run("drunkard census --cards 8 --shard 2/3 --json").out, R"("shard": "2/3"})"));
  EXPECT_EQ(folder.run("drunkard census --cards 8 --shard 1/2 --part 1/2").code, 2);
  EXPECT_EQ(folder.run("drunkard census --cards 8 --part 3/2").code, 2);
}

}  // namespace
}  // namespace drunkard
