#include "wordgrid/output/pending_lines.h"

#include "tests/support/testing.h"

namespace wordgrid {
namespace {

using namespace support;

// Takes what is ready at random moments, and the rest at the end.
std::string written(common::Random& random, const Lines& lines) {
  PendingLines pending;
  std::string text;
  for (const std::string& line : lines) {
    pending.add(line);
    if (random.below(100) > 0) continue;
    text += pending.ready();
    pending.drop_ready();
  }
  pending.stop_holding();
  return text.append(pending.ready());
}

Lines random_lines(common::Random& random, uint32_t shortest, uint32_t spread) {
  Lines lines(3000);
  for (std::string& line : lines) {
    line.assign(shortest + random.below(spread), pick(random, std::string("abcdef")));
  }
  return lines;
}

TEST(PendingLines, KeepsEveryLineWhateverItsSize) {
  common::Random random(1);
  for (const auto& [shortest, spread] : {std::pair(0U, 3U), {6U, 1U}, {6U, 20U}, {100U, 300U}, {1U, 5000U}}) {
    const Lines lines = random_lines(random, shortest, spread);
    EXPECT_EQ(sorted(lines_of(written(random, lines))), sorted(lines)) << shortest << " " << spread;
  }
}

TEST(PendingLines, WordsOfMixedSizesEndAtEachPageBoundary) {
  common::Random random(2);
  const std::string text = written(random, random_lines(random, 6, 20));
  for (size_t end = page_size; end + 300 < text.size(); end += page_size) {
    EXPECT_EQ(text[end - 1], '\n') << end;
  }
}

}  // namespace
}  // namespace wordgrid
