#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

TEST(RpsGenerate, MakesATournamentOfAnySize) {
  const Folder folder;
  for (const int players : {2, 3, 16, 1001}) {
    const std::string command = common::concat("rps generate --seed 1 --players ", players);
    const std::string text = folder.run(command).out;
    EXPECT_EQ(std::ranges::count(text, '"'), 4 * players);
    EXPECT_EQ(folder.run(command).out, text);
    EXPECT_TRUE(folder.run(command + " | rps -i - -o -").out.starts_with("[\"Player "));
  }
  EXPECT_TRUE(has(folder.run("rps generate --players 2").err, "seed"));
}

}  // namespace
