#include "tests/drunkard/hands.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

TEST(DealParser, TakesEveryNotation) {
  for (const char* text :
       {"3 10 11 14", "4\n3 T J A", "4;;\n3s,th; jD\tAC", "3♠ 10♥\uFE0F\nв♦ Т♣", "3\n10\n11\n14",
        "4\n3\n10\n11\n14", "# x\n---\na: 3 10 # y\nB:J A\n----\n", "Player 2:\n11\n14\n\nPlayer 1:\n3\n10",
        "A:3 10 B: J A", "Игрок 2: 11 14\nигрок1: 3 10", "H3 s10 ♦J cA"}) {
    EXPECT_EQ(hands_in(text, 3), Lines{"3 10 | 11 14"}) << text;
  }
  EXPECT_EQ(hands_in("B: 1\nA: 2 0\n---\n1 2 3 4 5 6", 1, false), (Lines{"2 0 | 1", "1 2 3 | 4 5 6"}));
}

TEST(DealParser, TakesPublishedForms) {
  for (const char* text :
       {"[3, 10, 11, 14]", "[\n'3',\n\"T\",\n11,\n14\n]", "[[3,10],[11,14]]", "A: [3, T]\nB: [J, A]",
        "4\n[3, T, J, A]", "2\n3S\n10H\n2\nJD\nAC", "2\n3S 10H\n2\nJD AC", "4\n2 3 10\n2 11 14", "3TJA",
        "4\n3tja", "3T\nJA", "A: 3T\nB: JA", "one = [3, 10]\ntwo = [11, 14]", "b=[J,A]; a=[3,T]",
        "mine = [3, T]\nyours = [J, A]", "deck = [3, T, J, A]"}) {
    EXPECT_EQ(hands_in(text, 3), Lines{"3 10 | 11 14"}) << text;
  }
  EXPECT_EQ(hands_in("985\nK7\n---\n[1]\n[2, 3]"), (Lines{"9 8 5 | 13 7", "1 | 2 3"}));
}

TEST(DealParser, WhatOnlyResemblesAFormKeepsItsPlainMeaning) {
  EXPECT_EQ(hands_in("1\n5\n1\n6"), Lines{"1 5 | 1 6"});
  EXPECT_EQ(hands_in("1 5S 1 6S"), Lines{"1 5 | 1 6"});
  EXPECT_EQ(hands_in("AS\nKD", 9, false), Lines{"14 | 13"});
  for (const char* text : {"K10\n987", "[1, 2, 3, 4", "1 2 3 4]"}) {
    EXPECT_TRUE(has(hands_in(text).at(0), "unknown card")) << text;
  }
}

TEST(DealParser, TakesPackedHandsUpToTheLimit) {
  EXPECT_TRUE(has(hands_in(repeated("Т", 50'000) + "\n" + repeated("2", 50'000)).at(0), "14 14 | 2 2"));
  for (const std::string& text : {repeated("K", 100'002), repeated("K", 5'000'000)}) {
    EXPECT_TRUE(has(hands_in(text).at(0), "more than 100,000"));
  }
}

TEST(DealParser, RefusesWhatHasTwoReadings) {
  for (const char* text :
       {"92750\n81643", "10\n92750\n81643", "A: 927\nB: 5", "13579 24680\n24680 13579", "013 245\n1 2"}) {
    EXPECT_TRUE(has(hands_in(text, 9, false).at(0), "space")) << text;
  }
  for (const char* text :
       {"1 2\n3 4\n\n5 6\n7 8", "# one\n1 2 3 4\n# two\n5 6 7 8", "4\n1 2 3 4\n\n4\n5 6 7 8",
        "1 2 3 4\n4 3 2 1", "1 2 1 2 1 2 1 2\n3 3 3 3 4 4 4 4 5 5 5 5\n1 1 1 1 2 2 2 2",
        "[1,2,1,2,1,2,1,2]\n[2,2,2,2,1,1,1,1]", "KAKAKAKA\nKKKKAAAA", "[1, 2]\n[3, 4]\n[5, 6]",
        "1 3 5\n2 4 6\n2 4 6\n1 3 5"}) {
    EXPECT_TRUE(has(hands_in(text).at(0), "---")) << text;
  }
}

TEST(DealParser, ACountBracketsOrAFullDeckSettleTheDoubt) {
  EXPECT_EQ(hands_in("[98]\n[76]\n---\n2\n98 76\n---\n14\n10", 9, false),
            (Lines{"98 | 76", "98 | 76", "14 | 10"}));
  for (const char* text : {"8\n1 2 2 1\n\n2 1 1 2", "1 2 2 1\n\n2 1 1 2", "1 2\n\n2 1\n\n2 1\n\n1 2"}) {
    EXPECT_EQ(hands_in(text), Lines{"1 2 2 1 | 2 1 1 2"}) << text;
  }
}

TEST(DealParser, LongNumbersAreCardsWhereTheyCannotBeHands) {
  EXPECT_EQ(hands_in("4\n135 246\n246 135\n---\n13 24\n135 24\n---\n100 200 300 400"),
            (Lines{"135 246 | 246 135", "13 24 | 135 24", "100 200 | 300 400"}));
}

TEST(DealParser, NamesTheLineAndTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"A K\nQ X", "in:2: unknown card \"X\""},
      {"1 2 3 -4", "unknown card"},
      {"1 2 3 99999999999999999999", "unknown card"},
      {"\n8\nA K Q J", "in:2: the count is 8, but the deck has 4 cards"},
      {"0", "no cards"},
      {"A K Q\nJ 10 9 8 7", "label them A: and B:"},
      {"1 2 3", "odd deck"},
      {"1 2 3 4 5 6", "no multiple of 4"},
      {"1 3 5 7 9\n2 4 6 8 0", "--rules mccme"},
      {"A: 5 6", "the hand of B is missing"},
      {"A: 5\nB:", "in:2: the hand of B has no cards"},
      {"A: 5\nA: 6", "in:2: a second hand"},
      {"7\nA: 5", "in:1: cards before the first label"},
      {"C: 5", "unknown label"},
      {"T 5\n6 Т", "in:2: the deal mixes Latin \"T\" and Russian \"Т\""},
      {"1 2 3 4 ---", "alone on its line"},
      {repeated("5 ", 100'001), "more than 100,000"}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(has(hands_in(text).at(0), message));
  EXPECT_TRUE(has(hands_in("100000\n" + repeated("5 ", 100'000)).at(0), "5 | 5"));
}

TEST(CardNames, TheQuickWayReadsAnyTwoBytesAsTheGeneralWayDoes) {
  const auto parts = [](const std::optional<drunkard::WrittenCard>& card) {
    return card ? std::optional(std::tuple(card->rank, card->faces, card->suit)) : std::nullopt;
  };
  for (int bytes = 0; bytes < 1 << 16; ++bytes) {
    std::string word = {static_cast<char>(bytes), static_cast<char>(bytes >> 8)};
    word.resize(bytes < 256 ? 1 : 2);
    ASSERT_TRUE(parts(drunkard::parse_card(word)) == parts(drunkard::parse_any_card(word))) << word;
  }
}

}  // namespace
