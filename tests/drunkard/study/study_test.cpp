#include <csignal>
#include <ctime>

#include "drunkard/study/decks.h"
#include "drunkard/study/report.h"
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace drunkard {
namespace {

using namespace support;

Tally run(const Study& study) {
  return run_study(
      study, [] { return false; }, [](uint64_t /*games*/) {});
}

TEST(Decks, OrdersAreNumberedAsTheyFollowEachOther) {
  EXPECT_EQ(count_orders(16), 63'063'000U);
  EXPECT_EQ(count_orders(24), 3'246'670'537'110'000U);
  Deal deal = sorted_deck(12);
  for (uint64_t index = 0; index < count_orders(12); ++index) {
    ASSERT_EQ(index_of(deal), index);
    std::ranges::next_permutation(deal.cards());
  }
  Deal last = sorted_deck(24);
  std::ranges::reverse(last.cards());
  EXPECT_EQ(index_of(last), count_orders(24) - 1);
}

TEST(Decks, ShufflesAreEven) {
  Deal deal = sorted_deck(8);
  std::map<std::string, int> seen;
  for (uint64_t index = 0; index < 70'000; ++index) {
    make_random_deal(deal, 1, index);
    ++seen[joined(deal.cards(), " ")];
  }
  EXPECT_EQ(seen.size(), 70U);
  for (const auto& [order, times] : seen) EXPECT_NEAR(times, 1000, 130) << order;
  EXPECT_EQ(sorted_deck(52).lowest(), 2U);
  EXPECT_EQ(sorted_deck(56).lowest(), 1U);
}

TEST(Study, CountsTheCensusOfTwelveCards) {
  Study study;
  study.cards = 12;
  study.deals = count_orders(12);
  EXPECT_EQ(run(study).by_ending, (std::array<uint64_t, 5>{15'654, 15'654, 3'342, 0, 0}));
  study.rules.pile = PileOrder::played;
  EXPECT_EQ(run(study).by_ending, (std::array<uint64_t, 5>{16'176, 16'176, 2'136, 162, 0}));
}

TEST(Study, ThreadsAndVectorsChangeNothing) {
  Study study;
  study.cards = 36;
  study.seed = 5;
  study.deals = 10'000;
  const std::string expected = text_report(study, run(study));
  study.threads = 3;
  study.simd = common::Simd::off;
  EXPECT_EQ(text_report(study, run(study)), expected);
}

TEST(StudyCommands, PrintJsonAndRefuseBadUsage) {
  const Folder folder;
  EXPECT_TRUE(has(
      folder.run("drunkard census --cards 8 --json").out,
      R"("games": 70, "a_wins": 23, "b_wins": 23, "draws": 24, "endless": 0, "undecided": 0, "partial": false)"));
  EXPECT_TRUE(has(folder.run("drunkard census --cards 4 --part 2/2 --json").out, R"("longest_deal": null)"));
  for (const std::string usage : {"census --cards 28", "census --cards 8 --part 0/2",
                                  "census --cards 8 --part 3/2", "deal --cards 6", "simulate --cards 8"}) {
    EXPECT_EQ(folder.run("drunkard " + usage).code, 2) << usage;
  }
}

TEST(StudyCommands, SimulateReportsItsGames) {
  Study study;
  study.cards = 36;
  study.seed = 7;
  study.deals = 500;
  const Tally tally = run(study);
  EXPECT_EQ(tally.finite_games(), 500U);
  const Folder folder;
  const Result result = folder.run("drunkard simulate --cards 36 --games 500 --seed 7");
  EXPECT_EQ(result.code, 0);
  EXPECT_TRUE(result.out.starts_with("500 games of 36 cards, seed 7\n"));
  EXPECT_EQ(result.out, text_report(study, tally));
  EXPECT_EQ(folder.run("drunkard simulate --cards 36 --games 500 --seed 7 --json").out,
            json_report(study, tally));
  // The report's example is an input, and gives the answer that its comment states.
  folder.write("input.txt",
               result.out.substr(result.out.find("# The longest"),
                                 result.out.find("\nNo endless") - result.out.find("# The longest")));
  EXPECT_TRUE(has(result.out, "deal: " + folder.run("drunkard -o -").out));
  EXPECT_TRUE(has(folder.run("drunkard -o -").out, common::concat(" ", tally.longest->outcome.tricks, "\n")));
}

TEST(StudyCommands, ASeedGivesTheSameDealEverywhere) {
  EXPECT_EQ(Folder().run("drunkard deal --cards 12 --seed 1").out,
            "# seed 1\n12 13 13 12 13 12 14 14 14 12 13 14\n");
}

TEST(StudyCommands, AnInterruptReportsWhatIsDone) {
  const Folder folder;
  const pid_t process = folder.start("exec drunkard census --cards 24 --threads 2 --json");
  clockid_t processor_time{};
  ASSERT_EQ(clock_getcpuclockid(process, &processor_time), 0);
  ASSERT_TRUE(eventually([&] {
    timespec used{};
    return clock_gettime(processor_time, &used) != 0 || used.tv_sec > 0;
  }));
  kill(process, SIGINT);
  const Result result = folder.wait(process);
  EXPECT_EQ(result.code, -SIGINT);
  EXPECT_TRUE(has(result.out, R"("partial": true)"));
}

}  // namespace
}  // namespace drunkard
