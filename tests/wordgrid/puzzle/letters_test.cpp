#include "wordgrid/puzzle/letters.h"

#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

TEST(Letters, SortAsTheirAlphabetsDo) {
  const Lines letters = letters_of("aEéFzАГґдЕёЄжИіЇйКУўФя");
  for (size_t i = 1; i < letters.size(); ++i) {
    EXPECT_LT(alphabetical_key(letters[i - 1]), alphabetical_key(letters[i])) << letters[i];
  }
  EXPECT_EQ(alphabetical_key("ёж"), alphabetical_key("Е\u0308Ж"));
}

}  // namespace
}  // namespace wordgrid
