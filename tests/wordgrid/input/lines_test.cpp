// The quick ways to cut and trim text, held to the plain ones.
#include "wordgrid/input/lines.h"

#include "common/text/counting.h"
#include "tests/support/testing.h"

namespace wordgrid {
namespace {

using namespace support;

std::string random_text(common::Random& random) {
  const Lines pieces = {"a", "Z",  "7",  "кот",    "длинноеслово", "字",     "\n",     "\r", "\r\n",
                        " ", "\t", "\f", "\u00A0", "\u2007",       "\u202F", "\uFEFF", "-",  "\xFF"};
  std::string text;
  for (uint32_t count = random.below(12); count > 0; --count) text += pick(random, pieces);
  return text;
}

TEST(PlainLines, EveryWayToCutATextGivesTheSameLines) {
  common::Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = random_text(random) + "a";
    LineReader reader(text);
    size_t lines = 0;
    for (std::string_view rest = text; !rest.empty(); ++lines) {
      const std::string_view line = common::take_line(rest);
      ASSERT_EQ(reader.take_line(), line);
      ASSERT_EQ(common::trimmed(line), common::without_blanks_around(line));
    }
    ASSERT_TRUE(reader.at_end());
    ASSERT_EQ(common::count_line_breaks(text), lines - 1);
  }
}

TEST(PlainLines, AWordEndsAtTheSameByteWithAndWithoutVectors) {
  common::Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = repeated("ж", random.below(20)) + random_text(random);
    const auto end = std::ranges::find_if_not(
        text, [](char byte) { return is_within_word<true>(static_cast<uint8_t>(byte)) != 0; });
    ASSERT_EQ(letter_bytes<true>(text), static_cast<size_t>(end - text.begin())) << text;
  }
}

}  // namespace
}  // namespace wordgrid
