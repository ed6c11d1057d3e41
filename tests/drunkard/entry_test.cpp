#include "tests/support/entries.h"

namespace {

using namespace support;
using common::concat;

// A shuffled deck in one of the notations that the entry takes.
Lines random_cards(common::Random& random) {
  const Lines faces = pick(random, std::array{Lines{"11", "12", "13", "14"}, Lines{"J", "q", "K", "a"},
                                              Lines{"В", "д", "К", "Т"}});
  const Lines suits =
      pick(random, std::array{Lines(4), Lines{"S", "h", "D", "c"}, Lines{"♠", "♥", "♦", "♣"}});
  Lines cards;
  for (size_t rank = 14, lowest = 14 - random.below(7); rank >= lowest; --rank) {
    for (const std::string& suit : suits) {
      cards.push_back((rank > 10 ? faces[rank - 11] : concat(rank)) + suit);
    }
  }
  shuffle(random, cards);
  return cards;
}

std::string random_deal(common::Random& random) {
  const Lines cards = random_cards(random);
  const std::string gap = pick(random, Lines{" ", ", ", ";", "\t", "\n"});
  const auto joined = [&](size_t first, size_t end) {
    return text_of({cards.begin() + std::ptrdiff_t(first), cards.begin() + std::ptrdiff_t(end)}, gap);
  };
  const size_t size = cards.size();
  const size_t cut = 1 + random.below(static_cast<uint32_t>(size - 1));
  return pick(random, Lines{joined(0, size), concat(size, " # cards\r\n", joined(0, size)),
                            concat(joined(0, size / 2), gap == "\n" ? "" : "\n", joined(size / 2, size)),
                            concat("A: ", joined(0, cut), "\n\nB: ", joined(cut, size)),
                            concat("b:", joined(0, cut), "a:", joined(cut, size))}) +
         "\n";
}

TEST(DrunkardModelAnswer, AgreesWithTheProgram) {
  const EntryAndProgram drunkard("drunkard");
  for (uint64_t seed = 0; seed < 20; ++seed) {
    common::Random random(seed);
    std::string text = seed % 2 == 0 ? "\uFEFF" : "";
    for (int deals = 0; deals < 50; ++deals) text += random_deal(random) + "---\n";
    ASSERT_TRUE(drunkard.agree_on(text));
  }
  EXPECT_TRUE(drunkard.agree_on("2 3 4\n4 3 2\n3 2 4\n2 4 3\n"));
  for (const int cards : {16, 20, 36, 52}) {
    EXPECT_TRUE(drunkard.agree_on(Folder().run(concat("drunkard endless --cards ", cards)).out));
  }
}

TEST(DrunkardModelAnswer, AgreesOrRefusesOnDamagedText) {
  const EntryAndProgram drunkard("drunkard");
  const Lines pieces = {"\n",
                        "\n\n",
                        "\r",
                        " ",
                        "4",
                        "8\n",
                        "K",
                        "Т",
                        "S",
                        "A:",
                        ":",
                        "#",
                        "---",
                        "\n---\n",
                        "[",
                        "=",
                        "\xFF",
                        "\xD0",
                        std::string(1, '\0'),
                        " 2 3 4 5"};
  for (uint64_t seed = 0; seed < 200; ++seed) {
    common::Random random(seed);
    const std::string first = random_deal(random) + (seed % 4 == 0 ? "" : "---\n");
    ASSERT_TRUE(drunkard.agree_or_entry_refuses(damaged(random, first + random_deal(random), pieces)));
  }
  for (const char* text : {"3\nAD\nKC\nQC\n3\nKH\nQS\nJC\n", "AKQT\n2345\n", "A: 31579\nB: 24680",
                           "1 2 3 4\n4 3 2 1", "9 8\n7 6\n\n2 3\n4 5", "5 5 5 5\n6 6 6 6\n7 7 7 7",
                           "1 3 5\n2 4 6\n2 4 6\n1 3 5", "13579 24680\n24680 13579"}) {
    EXPECT_TRUE(drunkard.agree_or_entry_refuses(text));
  }
}

}  // namespace
