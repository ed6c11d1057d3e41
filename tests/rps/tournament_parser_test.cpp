#include "tests/reference/naive_rps.h"
#include "tests/rps/results.h"
#include "tests/support/testing.h"

namespace rps {
namespace {

using namespace support;
using common::concat;

// Cuts the text at every position, by reading it in pieces of every size.
Lines results_however_cut(const std::string& text) {
  Lines whole = rps_results(text);
  for (size_t piece = 1; piece < std::min<size_t>(text.size(), 90); ++piece) {
    // The BOM lets reading start before the whole text has been seen.
    EXPECT_EQ(rps_results("\uFEFF" + text, piece, both_paths[piece % 2]), whole)
        << "pieces of " << piece << ": " << text;
  }
  return whole;
}

Bracket random_bracket(common::Random& random, int depth, bool flawed) {
  if (depth == 0) {
    const std::string name =
        concat(pick(random, Lines{"Ann", "Ольга", repeated("x", 40)}), random.below(1000));
    return {name, flawed && random.below(25) == 0 ? pick(random, Lines{"W", "SR", "Р"})
                                                  : pick(random, Lines{"R", "P", "S", "r", "p", "s"})};
  }
  uint32_t count = depth > 1 ? pick(random, std::array{1U, 2U, 2U, 2U, 4U}) : 2;
  if (flawed && random.below(25) == 0) count = random.below(6);
  std::vector<Bracket> entries;
  for (uint32_t i = 0; i < count; ++i) {
    const bool bye = count == 2 && random.below(6) == 0;
    entries.push_back(random_bracket(random, bye ? 0 : depth - 1, flawed));
  }
  return Bracket(std::move(entries));
}

std::string written(common::Random& random, const Bracket& bracket) {
  const auto gap = [&random] {
    return pick(random, Lines{"", "", " ", " ", "\r\n  ", "\u00A0", " # ], \"\n"});
  };
  const auto quoted = [&random](const std::string& text) {
    return pick(random, Lines{'"' + text + '"', '"' + text + '"', "'" + text + "'", "“" + text + "”",
                              "«" + text + "»", ":" + text});
  };
  Lines entries;
  if (bracket.player) {
    if (random.below(8) == 0) return concat("%w(", bracket.player->name, " ", bracket.player->strategy, ")");
    entries = {quoted(bracket.player->name), quoted(bracket.player->strategy)};
  }
  for (const Bracket& entry : bracket.entries) entries.push_back(written(random, entry));
  std::string text = "[" + gap();
  for (size_t i = 0; i < entries.size(); ++i) {
    text += entries[i] + (i + 1 < entries.size() || random.below(5) == 0 ? "," + gap() : gap());
  }
  return text + "]";
}

std::string library_result(const Bracket& tournament) {
  try {
    const Player champion = rps_tournament_winner(tournament);
    return champion.name + " " + champion.strategy;
  } catch (const NoSuchStrategyError&) {
    return "NoSuchStrategyError";
  } catch (const WrongNumberOfPlayersError&) {
    return "WrongNumberOfPlayersError";
  }
}

TEST(Tournaments, AgreeWithTheRecursiveReference) {
  for (uint64_t seed = 0; seed < 120; ++seed) {
    common::Random random(seed);
    const Bracket tournament = random_bracket(random, 1 + static_cast<int>(seed % 5), seed % 2 == 0);
    const std::string expected = reference::rps_result(tournament);
    const Lines results = results_however_cut(written(random, tournament));
    ASSERT_EQ(results.size(), 1U) << seed;
    ASSERT_EQ(results[0].substr(0, expected.size()), expected) << seed;
    ASSERT_EQ(library_result(tournament), expected) << seed;
  }
}

TEST(Tournaments, AreCallableUnderTheExercisesNames) {
  EXPECT_EQ(rps_game_winner({{"Armando", "P"}, {"Dave", "S"}}), (Player{"Dave", "S"}));
  EXPECT_EQ(rps_tournament_winner({{{"a", "R"}, {"b", "r"}}, {"c", "S"}}), (Player{"a", "R"}));
  EXPECT_THROW(rps_game_winner({Player{"Allen", "S"}}), WrongNumberOfPlayersError);
  const Bracket game({"Armando", "P"}, {"Dave", "S"});
  EXPECT_EQ(rps_tournament_winner(game), (Player{"Dave", "S"}));
  EXPECT_THROW(rps_tournament_winner({"Allen", "S"}), WrongNumberOfPlayersError);
  EXPECT_THROW(rps_game_winner({{"a", "P"}, {"b", " R "}}), NoSuchStrategyError);
}

TEST(TournamentParser, ReadsEveryNotationOfAName) {
  const std::pair<std::string, std::string> cases[] = {
      {R"("\"\\\/\n\e\s\u0416\ud83d\ude00\u{61 1F600}")", "\"\\/\n\x1b Ж😀a😀"},
      {R"('\'\\\n')", "'\\\\n"},
      {"‘O’Brien’", "O’Brien"},
      {"”a], #”", "a], #"},
      {R"(:"a b")", "a b"},
      {R"("a\u0416\"b\\\u20AC\u0041")", "aЖ\"b\\€A"},
      {'"' + repeated("x", 250) + repeated("\\u0416", 9) + '"', repeated("x", 250) + repeated("Ж", 9)},
      {'"' + repeated("x", 300) + "\\u0416\"", repeated("x", 300) + "Ж"},
      {R"("")", ""}};
  for (const auto& [literal, name] : cases) {
    EXPECT_EQ(results_however_cut("[[" + literal + ", :r], ['b', 'S']]"), Lines{name + " r"});
  }
  EXPECT_EQ(results_however_cut(R"(x1 = f([%w[a\ b[1] R], %w(c S)]);)"), Lines{"a b[1] R"});
}

TEST(TournamentParser, ReadsTheArgumentsOfACall) {
  for (const char* text :
       {"Cup.champion([['a', 'P'], ['b', 'S']])", "Game.winner(['a', 'P'], ['b', 'S'])",
        "Rps::Game.new().winner %w[a P], ['b', 'S']", "f([['a', 'P'], ['c', 'R']], ['b', 'S'],)"}) {
    EXPECT_EQ(results_however_cut(text), Lines{"b S"}) << text;
  }
  EXPECT_EQ(
      results_however_cut("f(['a', 'P'])\nf(['a', 'X'], ['b', 'S'])\nf([['a', 'R'], []], ['b', 'S'])"),
      (Lines{"WrongNumberOfPlayersError 1:3", "NoSuchStrategyError 2:3", "WrongNumberOfPlayersError 3:16"}));
}

TEST(TournamentParser, PlacesTheFirstErrorAndGoesOn) {
  const std::pair<std::string, std::string> cases[] = {
      {"[]", "WrongNumberOfPlayersError 1:1"},
      {" ['a', 'X']", "WrongNumberOfPlayersError 1:2"},
      {"[['a', 'X'], ['b', 'R'], ['c', 'R']]", "WrongNumberOfPlayersError 1:1"},
      {"[['a', 'X'],\n [['b', 'R']]]", "WrongNumberOfPlayersError 2:2"},
      {"[['a', 'X'], 5]", "WrongNumberOfPlayersError 1:14"},
      {"[['a', 'R'], %w[]]", "WrongNumberOfPlayersError 1:14"},
      {"[['я', 'R'], ['b'], ]", "NoSuchStrategyError 1:14"},
      {"[['a', -1.5], ['b', nil]]", "NoSuchStrategyError 1:2"},
      {"[['a', 'R'], ['b', ['R', [], %w[x y z]]]]", "NoSuchStrategyError 1:14"},
      {"[[['a', R], ['b', 'R']], []]", "NoSuchStrategyError 1:3"}};
  for (const auto& [text, error] : cases) {
    EXPECT_EQ(results_however_cut(text + "[%w[a R], %w[b P]]"), (Lines{error, "b P"}));
  }
}

TEST(TournamentParser, PlacesTextThatCannotBeParsed) {
  const std::pair<std::string, std::string> cases[] = {
      {"[\n [['a', 'R'], ['b', 'S']]", "in:1:1: this bracket is never closed"},
      {"[['я', 'R'] ['b', 'S']]", "in:1:13: expected a comma"},
      {"[['a', 'R'],, ['b', 'S']]", "in:1:13: expected a player"},
      {"[['a\n', 'R']]", "in:1:3: string is not closed"},
      {"[['a', 'R', 'x']]", "in:1:13: a player is [name, strategy]"},
      {"[%w[a R x]]", "in:1:9: a player is [name, strategy]"},
      {R"([["\q"]])", "in:1:4: unknown escape"},
      {R"([["\ud83d"]])", "in:1:4: this \\u escape is no character"},
      {"[[], ?]", "in:1:6: expected a player"},
      {"game = 5", "in:1:8: expected a list"},
      {"]", "in:1:1: expected a list"}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(has(results_however_cut(text).at(0), message));
}

TEST(TournamentParser, KeepsToItsLimits) {
  const auto ladder = [](size_t depth) {
    return repeated("[", depth) + "['a', 'S']" + repeated(", ['b', 'P']]", depth);
  };
  EXPECT_EQ(rps_results(ladder(deepest_nesting)), Lines{"a S"});
  EXPECT_TRUE(has(rps_results(ladder(deepest_nesting + 1)).at(0), "in:1:100001: lists are nested"));
  const std::string name(longest_name, 'x');
  EXPECT_EQ(rps_results("[['" + name + "', 'R'], ['b', 'S']]"), Lines{name + " R"});
  EXPECT_TRUE(has(rps_results("[['x" + name + "', 'R'], ['b', 'S']]").at(0), "64 KiB"));
}

}  // namespace
}  // namespace rps
