#include "drunkard/engine/engine.h"
#include "drunkard/study/decks.h"
#include "drunkard/study/warless_deal.h"
#include "tests/reference/naive_drunkard.h"
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace drunkard {
namespace {

using namespace support;

TEST(WarlessDeal, IsAFullDeckThatNeverEnds) {
  for (size_t cards = 36; cards <= 132; cards += 8) {
    const std::optional<Deal> deal = warless_deal(cards, Rules());
    ASSERT_TRUE(deal) << cards;
    EXPECT_TRUE(std::ranges::is_permutation(deal->cards(), sorted_deck(cards).cards())) << cards;
    for (const PileOrder pile : {PileOrder::reversed, PileOrder::played}) {
      const Rules rules = {.pile = pile};
      const Outcome outcome = cards <= 52 ? reference::play_remembering(*deal, rules, 10'000)
                                          : play_plainly(*deal, rules, default_max_tricks);
      EXPECT_EQ(outcome.ending, Ending::endless) << cards;
    }
  }
}

TEST(EndlessDeal, TheCommandPrintsAnInputWithItsAnswer) {
  const Folder folder;
  for (const auto& [cards, flags] : {std::pair(52, ""),
                                     {32, ""},
                                     {12, " --pile played"},
                                     {20, " --rules codeforces"},
                                     {36, " --rules codeforces"},
                                     {8, " --refill queue --first a"}}) {
    const std::string deal =
        folder.run(common::concat("drunkard endless --cards ", cards, flags, " | tee input.txt")).out;
    const std::string answer = folder.run(common::concat("drunkard -o -", flags)).out;
    EXPECT_TRUE(answer.starts_with("DRAW endless ") && has(deal, ": " + answer)) << deal;
  }
  const Result none = folder.run("drunkard endless --cards 12");
  EXPECT_EQ(none.code, 1);
  EXPECT_TRUE(has(none.err, "proved"));
  EXPECT_TRUE(has(folder.run("drunkard endless --cards 12 --max-tricks 9").err, "none was found"));
}

TEST(EndlessDeal, ASeedServesOnlyRulesWithNoConstruction) {
  const Folder folder;
  const std::string constructed = folder.run("drunkard endless --cards 16").out;
  EXPECT_TRUE(has(constructed, "constructed"));
  EXPECT_EQ(folder.run("drunkard endless --cards 16 --seed 1").out, constructed);
  EXPECT_TRUE(has(folder.run("drunkard endless --cards 12 --pile played --seed 2").out, "found with seed 2"));
}

}  // namespace
}  // namespace drunkard
