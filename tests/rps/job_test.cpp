#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

Folder games(const std::string& text) { return Folder({{"input.txt", text}}); }

TEST(RpsJob, AnswersBeforeBadTextStay) {
  const Folder folder = games("[['#{x}', :r], ['b', 'S']]\n[['Ян', 'w'], ['b', 'S']]\n[['a', 'R'] ?");
  const Result result = folder.run("rps");
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(folder.output(), "[\"\\u0023{x}\", \"r\"]\nNoSuchStrategyError\n");
  EXPECT_TRUE(has(result.err, "rps: input.txt:2:2: NoSuchStrategyError: player \"Ян\" plays \"w\""));
  EXPECT_TRUE(has(result.err, "rps: input.txt:3:13: "));
}

TEST(RpsJob, ABadByteIsRefusedInTheWinnersNameOnly) {
  const Folder folder = games("[['Ольга', 'R'], ['\xFF', 'S']]\n[['Ольга\xFF', 'R'], ['b', 'S']]");
  const Result result = folder.run("rps");
  EXPECT_EQ(result.code, 1);
  EXPECT_TRUE(has(result.err, "input.txt:2:1: the winner's name"));
  EXPECT_EQ(folder.output(), "[\"Ольга\", \"R\"]\n");
}

TEST(RpsJob, SkipsWhatRubySkips) {
  const Folder folder = games(R"(=begin old
[%w[No R], %w[b S]] =end
=ending
=end x
@game = [["O\'Neil \#1", "R"],
=begin
%w[No P]
=end
%w[b S]]
$other = [%w[__END__ R], %w[b S]]
__END__
[%w[No R], %w[b S]] ?)");
  EXPECT_EQ(folder.run("rps").code, 0);
  EXPECT_EQ(folder.output(), "[\"O'Neil #1\", \"R\"]\n[\"__END__\", \"R\"]\n");
  EXPECT_TRUE(has(games("\n=begin\n[]").run("rps").err, "2:1: =begin has no =end"));
}

TEST(RpsJob, AMessageCutsNoCharacterInHalf) {
  const std::string message = games("[['a', x" + repeated("я", 100) + "], %w[b S]]").run("rps").err;
  EXPECT_TRUE(has(message, "яя..., expected"));
}

TEST(RpsJob, DrawsTheBracket) {
  EXPECT_EQ(games("[[%w[Ян R], %w[Ольга P]], %w[Bo R]]").run("rps --bracket").out,
            "Ян (R) ────┐\n"
            "           ┢━ Ольга (P) ━┓\n"
            "Ольга (P) ━┛             ┃\n"
            "                         ┡━ Ольга (P)\n"
            "Bo (R) ──────────────────┘\n");
}

TEST(RpsJob, ABracketTooLargeToDrawIsStillAnswered) {
  const Folder folder = games(repeated("[", 50'000) + "%w[a S]" + repeated(", %w[b P]]", 50'000));
  EXPECT_TRUE(has(folder.run("rps --bracket").err, "too large to draw"));
  EXPECT_EQ(folder.output(), "[\"a\", \"S\"]\n");
}

}  // namespace
