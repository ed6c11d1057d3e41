#include "tests/support/entries.h"

namespace {

using namespace support;

// In the notations that the entry takes. A flawed one has the exercise's two errors here and there.
std::string random_item(common::Random& random, int depth, bool flawed) {
  const auto errs = [&] { return flawed && random.below(12) == 0; };
  if (errs()) return pick(random, Lines{"[]", "[5]", "[nil, 'R']", "[['a', 'R'], 'b']", "['lone']"});
  Lines items;
  if (depth == 0) {
    items = {pick(random, Lines{"\"Ann\"", ":Ольга", ":_a", ":\"a b\"", R"('O\'B\n\\')",
                                R"("\ud83d\ude00\u0416\u0000")", "'#{x} #'", R"("\"\t\/\u2028\u007F")",
                                "\"], 😀\"", "''"}),
             errs() ? pick(random, Lines{"'W'", "R", "nil", "-5.5", "\"Р\"", "' R'", "['R', 'P', 'S']"})
                    : pick(random, Lines{"\"R\"", "'P'", ":s", "\"r\"", ":'p'", R"("\u0053")"})};
  } else {
    const uint32_t count = errs()      ? random.below(7)
                           : depth > 1 ? pick(random, std::array{1U, 2U, 2U, 4U})
                                       : 2;
    for (uint32_t i = 0; i < count; ++i) {
      items.push_back(
          random_item(random, (count == 2 || flawed) && random.below(6) == 0 ? 0 : depth - 1, flawed));
    }
  }
  std::string text = "[";
  for (size_t i = 0; i < items.size(); ++i) {
    text += pick(random, Lines{"", "", " ", "\r\n  ", " # ], \"\n"}) + items[i];
    if (i + 1 < items.size() || random.below(5) == 0) text += ",";
  }
  return text + "]";
}

std::string random_file(common::Random& random, uint32_t lists, bool flawed) {
  std::string text = random.below(4) == 0 ? "\uFEFF" : "";
  for (uint32_t i = 0; i < lists; ++i) {
    const std::string list = random_item(random, static_cast<int>(random.below(3)) + !flawed, flawed);
    text += random.below(3) == 0 ? "game_1 = " + list + ";\n" : list + "\n";
  }
  return text;
}

TEST(RpsModelAnswer, AgreesWithTheProgram) {
  const EntryAndProgram rps("rps");
  for (uint64_t seed = 0; seed < 20; ++seed) {
    common::Random random(seed);
    ASSERT_TRUE(rps.agree_on(random_file(random, 50, seed % 2 == 0)));
  }
  EXPECT_TRUE(rps.agree_on(repeated("[", 990) + "['a', 'R']" + repeated(", ['b', 'P']]", 990)));
  for (const size_t letters : {32'768U, 32'769U}) {
    EXPECT_TRUE(rps.agree_on("[['" + repeated("я", letters) + "', 'R'], ['b', 'S']]"));
  }
}

TEST(RpsModelAnswer, NamesTheLineWhereTheWrongListBegins) {
  const Folder folder(
      {{"input.txt", std::string("\n[['a', 'x'],\n['b', 'S']]\n\n[['a', 'R'], ['b', 'S']]\n")}});
  const Result result = folder.run("\"$SOLVER_SOURCES\"/rps-entry");
  EXPECT_EQ(result.err, "input.txt: line 2: NoSuchStrategyError\n");
  EXPECT_EQ(result.code, 0);
}

TEST(RpsModelAnswer, AgreesOrRefusesOnDamagedText) {
  const EntryAndProgram rps("rps");
  const Lines pieces = {"[",
                        "]",
                        ",",
                        "\"",
                        "'",
                        "\\",
                        "#",
                        ":",
                        "\n",
                        "\r",
                        " ",
                        "=",
                        ";",
                        "(",
                        "x",
                        "5",
                        "\xFF",
                        "\xD0",
                        std::string(1, '\0'),
                        "“",
                        "%w",
                        "\\u",
                        "\n=begin\n",
                        "\n__END__\n"};
  for (uint64_t seed = 0; seed < 200; ++seed) {
    common::Random random(seed);
    ASSERT_TRUE(rps.agree_or_entry_refuses(damaged(random, random_file(random, 2, false), pieces)));
  }
  EXPECT_TRUE(rps.agree_or_entry_refuses(repeated("[", 1'000'000)));
  EXPECT_TRUE(rps.agree_or_entry_refuses("winner ['a', 'R'], ['b', 'S']"));
}

}  // namespace
