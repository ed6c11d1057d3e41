#include "common/utf8.h"
#include "drunkard/output/answer.h"
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

std::string play(const std::string& deal, const std::string& flags) {
  const Result result = Folder({{"input.txt", deal}}).run("drunkard -o - " + flags);
  EXPECT_EQ(result.code, 0) << result.err;
  return result.out;
}

// From informatics.mccme.ru, CodinGame's "War", Codeforces 546C and Advent of Code 2020, day 22.
TEST(DrunkardJob, GivesPublishedAnswers) {
  EXPECT_EQ(play("1 7 3 9 4 5 8 0 2 6", "--rules mccme"), "B 23\n");
  EXPECT_EQ(play("A: AD KC QC\nB: KH QS JC", "--rules codingame"), "A 3\n");
  EXPECT_EQ(play("A: 8C KD AH QH 2S\nB: 8D 2D 3H 4D 3S", "--rules codingame"), "B 1\n");
  EXPECT_EQ(play("A: 1 3\nB: 4 2", "--rules codeforces"), "B 6\n");
  EXPECT_TRUE(has(play("A: 2\nB: 1 3", "--rules codeforces"), "DRAW endless"));
  EXPECT_EQ(play("A: 9 2 6 3 1\nB: 5 8 4 7 10", "--rules spivey"), "B 29\n");
}

// In the paper 1 is the highest card.
TEST(DrunkardJob, SpiveysDealCycles) {
  std::string deck;
  for (const int card : {26, 46, 1,  7,  8,  27, 9,  28, 29, 47, 2,  10, 11, 30, 12, 31, 32, 48,
                         3,  13, 14, 33, 15, 34, 35, 49, 16, 36, 17, 37, 38, 50, 4,  18, 19, 39,
                         20, 40, 41, 51, 5,  21, 22, 42, 23, 43, 44, 52, 6,  24, 25, 45}) {
    deck += common::concat(53 - card, " ");
  }
  EXPECT_EQ(play(deck, "--rules spivey"), "DRAW endless 0 31920\n");
}

TEST(DrunkardJob, WritesEachJudgesLines) {
  const std::string deals = "A: 5 6\nB: 3 4\n---\nA: 3 4\nB: 5 6 2\n---\nA: 5 6\nB: 5 7\n";
  EXPECT_EQ(play(deals + "---\nA: 2\nB: 1 3", "--as-judge --rules codeforces"), "2 1\n2 2\nDRAW 1\n-1\n");
  EXPECT_EQ(play(deals, "--as-judge --rules codingame"), "1 2\n2 2\nPAT\n");
  EXPECT_EQ(play("1 3 5 7 9\n2 4 6 8 0\n---\nA: 5\nB: 5", "--as-judge --rules mccme"), "second 5\nDRAW 1\n");
  EXPECT_EQ(play("A: 2 0\nB: 1 3", "--as-judge --rules mccme --max-tricks 1"), "UNDECIDED 1\n");
  for (const std::string flags : {"", " --rules spivey", " --rules drunkard"}) {
    EXPECT_EQ(Folder({{"input.txt", deals}}).run("drunkard --as-judge" + flags).code, 2);
  }
}

TEST(DrunkardJob, AnEndlessGameKeepsItsExactLineWhereTheJudgeHasNone) {
  EXPECT_EQ(play("11 12 12 13 13 14 14 11 12 11 13 12 14 13 11 14", "--as-judge --rules codingame"),
            "DRAW endless 6 8\n");
}

TEST(Judges, MccmeWaitsForAMillionTricks) {
  using drunkard::Ending;
  const auto line = [](Ending ending, uint64_t tricks) {
    return answer_line({ending, tricks}, drunkard::Judge::mccme);
  };
  EXPECT_EQ(line(Ending::a_wins, 1'000'000), "first 1000000");
  EXPECT_EQ(line(Ending::a_wins, 1'000'001), "botva");
  EXPECT_EQ(line(Ending::undecided, 1'000'000), "botva");
  EXPECT_EQ(line(Ending::undecided, 999'999), "UNDECIDED 999999");
  EXPECT_EQ(line(Ending::endless, 0), "botva");
}

TEST(DrunkardJob, ReadsCodeforcesFileOnlyUnderItsRules) {
  EXPECT_EQ(play("4\n2 1 3\n2 4 2\n", "--rules codeforces"), "B 6\n");
  EXPECT_EQ(Folder({{"input.txt", std::string("4\n2 1 3\n2 4 2\n")}}).run("drunkard").code, 1);
}

TEST(DrunkardDeal, PrintsSeveralDeals) {
  const Folder folder;
  const std::string deals = folder.run("drunkard deal --cards 36 --seed 1 --count 3 | tee input.txt").out;
  EXPECT_TRUE(deals.starts_with(folder.run("drunkard deal --cards 36 --seed 1").out + "---\n"));
  EXPECT_NE(lines_of(deals).at(1), lines_of(deals).at(3));
  EXPECT_EQ(lines_of(folder.run("drunkard -o -").out).size(), 3U);
}

TEST(DrunkardJob, FlagsOverrideAPresetInAnyOrder) {
  EXPECT_EQ(play("0 9", "--rules mccme"), "A 1\n");
  EXPECT_EQ(play("0 9", "--rules mccme --upset off"), "B 1\n");
  EXPECT_EQ(play("0 9", "--upset=off --rules mccme"), "B 1\n");
  EXPECT_EQ(play("A K 7 6 Q K 9 8", "--max-tricks 8"), "UNDECIDED 8\n");
}

TEST(DrunkardJob, EarlierLinesOutliveAnError) {
  const Folder folder;
  folder.write("input.txt", "AS AS 5 5\n---\n1 2 3\n");
  const Result result = folder.run("drunkard");
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(folder.output(), "A 2\n");
  EXPECT_TRUE(has(result.err, "input.txt:1: warning: card \"AS\" appears twice"));
  EXPECT_TRUE(has(result.err, "input.txt:3: an odd deck"));
}

TEST(DrunkardJob, TracesTheFourStacks) {
  EXPECT_TRUE(has(play("A: К 7 6 2\nB: К 9 Т 3", "--trace"),
                  "Trick 1: war! A plays К (7) 6, B plays К (9) Т. B takes 6 cards.\n"
                  "  A1: 2\n  A2: -\n  B1: 3\n  B2: К 9 Т К 7 6\n"));
  EXPECT_TRUE(has(play("A: 5 3\nB: 4 6", "--trace"), "  A2 became A1.\n  B2 became B1.\n  A1: 5 4\n"));
}

TEST(DrunkardJob, ADeckOnManyLinesIsNoDealAtMccme) {
  const Folder folder({{"input.txt", std::string("2 3 4\n4 3 2\n3 2 4\n2 4 3\n")}});
  EXPECT_EQ(folder.run("drunkard").code, 0);
  EXPECT_TRUE(has(folder.run("drunkard --rules mccme").err, "several deals"));
}

}  // namespace
