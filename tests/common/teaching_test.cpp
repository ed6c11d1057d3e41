// Proves the tests for a teacher with wrong solutions, which the docs' script grades.
#include <span>

#include "tests/support/docs.h"
#include "tests/support/testing.h"

namespace {

using namespace support;
using common::concat;

// One small change to an entry, and a test that must catch it.
struct Slip {
  std::string right;
  std::string wrong;
  std::string test;
};

// Such as "34 of 34".
std::string all_of(const std::string& program) {
  size_t tests = 0;
  for (const auto& file : std::filesystem::directory_iterator("inputs/" + program + "/tests")) {
    tests += file.path().extension() == ".in";
  }
  return concat(tests, " of ", tests);
}

// All the solutions are compiled as one program, each in a namespace, since that is many times quicker.
void expect_caught(const std::string& program, const std::vector<Slip>& slips) {
  const std::string entry = file_text(program + "/entry.cpp");
  std::string source = entry.substr(0, entry.find("\n\n", entry.rfind("#include")) + 1);
  const std::string body = entry.substr(source.size());
  const Folder folder({{"grade.sh", block_of("docs/teaching.md", "sh")}});
  folder.run("mkdir solutions");
  std::string choice;
  for (size_t i = 0; i <= slips.size(); ++i) {
    std::string solution = body;
    if (i < slips.size()) {
      ASSERT_TRUE(has(body, slips[i].right));
      solution.replace(body.find(slips[i].right), slips[i].right.size(), slips[i].wrong);
    }
    source += concat("namespace solution", i, " {", solution, "}\n");
    choice += concat("if (std::stoi(argv[1]) == ", i, ") return solution", i, "::main();\n");
    folder.write_script(concat("solutions/", i), concat("exec '", (folder / "all").string(), "' ", i));
  }
  folder.write("all.cpp", concat(source, "int main(int, char** argv) {\n", choice, "}\n"));
  const Result result =
      folder.run(concat(R"($(cat "$SOLVER_PREFIX/compiler") -O0 -std=c++17 all.cpp -o all && sh grade.sh ')",
                        std::filesystem::absolute("inputs/" + program + "/tests").string(), "' solutions"));
  ASSERT_EQ(result.code, 0) << result.err;
  EXPECT_TRUE(has(result.out, concat("\n", slips.size(), " passes ", all_of(program), "\n")));
  for (size_t i = 0; i < slips.size(); ++i) {
    EXPECT_TRUE(has("\n" + result.out, concat("\n", i, " fails ", slips[i].test)));
  }
}

TEST(Teaching, TheProgramsPassTheTests) {
  for (const std::string program : {"rps", "drunkard"}) {
    const Result result =
        Folder({{"grade.sh", block_of("docs/teaching.md", "sh")}})
            .run(concat("mkdir solutions; cp ../bin/", program,
                        " solutions; sed -i 's/timeout -k 1 2/timeout 60/' grade.sh; sh grade.sh '",
                        std::filesystem::absolute("inputs/" + program + "/tests").string(), "' solutions"));
    EXPECT_EQ(result.out, concat(program, " passes ", all_of(program), "\n"));
  }
}

TEST(Teaching, TheScriptSaysWhatIsWrongWithEachSolution) {
  const Folder folder({{"grade.sh", block_of("docs/teaching.md", "sh")}});
  folder.run(R"(mkdir tests solutions; touch tests/1.in solutions/e; echo '["Dan", "R"] 2 18' >tests/1.ans)");
  folder.write_script("solutions/a", R"(printf '[ "Dan","R" ] 2 18\r\n' >output.txt)");
  folder.write_script("solutions/b", R"(printf '["Dan", "R"] 21 8\n\033\n' >output.txt)");
  folder.write_script("solutions/c", R"(echo '["Dan", "R"] 21 8' >output.txt)");
  folder.write_script("solutions/d", "kill -SEGV $$");
  const std::string fails = R"( fails 1: expected '["Dan", "R"] 2 18', but it wrote )";
  const Result result = folder.run("sh grade.sh tests solutions");
  EXPECT_EQ(lines_of(result.err + result.out),
            (Lines{"a passes 1 of 1", "b" + fails + R"('["Dan", "R"] 21 8|?')", "b passes 0 of 1",
                   "c" + fails + R"('["Dan", "R"] 21 8')", "c passes 0 of 1", "d" + fails + "no output.txt",
                   "d passes 0 of 1", "e is not executable"}));
}

TEST(Teaching, TheStatementsExamplesAreRight) {
  for (const std::string program : {"rps", "drunkard"}) {
    const std::string statement = file_text("inputs/" + program + "/tests/statement.md");
    const Lines rows = lines_of(statement.substr(statement.rfind("|---")));
    EXPECT_GT(rows.size(), 3U);
    for (const std::string& row : std::span(rows).subspan(1)) {
      const Folder folder({{"row", row}});
      const Result result = folder.run(
          R"(tr '|' '\n' <row | sed -n 's/^ `\(.*\)` $/\1/p' >cells; sed '$d' cells >input.txt; tail -1 cells; )" +
          program);
      EXPECT_EQ(folder.output(), result.out) << row;
    }
  }
}

TEST(Teaching, TheTestsOfRpsCatchEachSlip) {
  const std::string winner = "beats(strategy_of(game[1]), strategy_of(game[0])) ? game[1] : game[0]";
  const std::string strategy = "strategy = player.items[1].text;";
  const std::string round = "  // In a round the first two";
  expect_caught(
      "rps",
      {{"one == 'R' && other == 'S'", "one == 'S' && other == 'R'", "01-rock"},
       {"one == 'S' && other == 'P'", "false", "02-scissors"},
       {"one == 'P' && other == 'R'", "one == 'R' && other == 'P'", "03-paper"},
       {winner, "beats(strategy_of(game[0]), strategy_of(game[1])) ? game[0] : game[1]", "05-tie"},
       {R"( || strategy == U"p")", "", "06-small"},
       {"in_quotes(winner.items[1].text)", "in_quotes({char32_t(strategy_of(winner))})", "06-small"},
       {winner,
        "strategy_of(game[0]), game[0].items[1].text == game[1].items[1].text || beats(strategy_of(game[0]), "
        "strategy_of(game[1])) ? game[0] : game[1]",
        "07-tie"},
       {"game.size() != 2 ||", "game.size() > 2 ||", "10-one"},
       {"game.size() != 2", "game.size() < 2", "11-three"},
       {strategy, "strategy = player.items[1].text.substr(0, 1);", "12-first"},
       {R"(strategy == U"R" ||)", R"(Text(U"RP").find(strategy) == 0 ||)", "15-second"},
       {winner, R"(beats(char(game[1].items[1].text[0] & ~32), strategy_of(game[0])) ? game[1] : game[0])",
        "17-second"},
       {winner, R"(beats(strategy_of(game[1]), char(game[0].items[1].text[0] & ~32)) ? game[1] : game[0])",
        "16-first"},
       {"rps_tournament_winner(item)", "rps_game_winner(item.items)", "19-eight"},
       {"deepest = 1000", "deepest = 4", "20-sixteen"},
       {round, "if (players.size() > 2 && is_round) players.resize(2);" + round, "23-three-games"},
       {"rps_tournament_winner(item)",
        "rps_tournament_winner(is_bracket(item.items.at(0)) ? Value{Value::list, {}, {item.items[0], "
        "item.items[1]}} : item)",
        "24-three-games"},
       {"is_bracket(item) ?", "item.items.size() == 1 ? item.items[0] : is_bracket(item) ?", "25-one-player"},
       {R"(strategy == U"R" ||)", R"(strategy.empty() || strategy == U"R" ||)", "26-empty"},
       {strategy, "strategy = player.items[1].text.substr(0, player.items[1].text.find(' '));",
        "27-strategy"},
       {"rps_tournament_winner(item)",
        "[&] { try { return rps_tournament_winner(item); } catch (...) { if (!players.empty()) throw; return "
        "item.items.at(0); } }()",
        "28-wrong"},
       {"string += code;", "if (code != ' ') string += code;", "29-name"},
       {"string += code;", "if (code != ',' && code != '[' && code != ']') string += code;", "30-name"},
       {strategy, R"(strategy = player.items[player.items[0].text.size() != 1].text;)", "31-names"},
       {"game.size() != 2 ||", "game.size() != 2 || game[0].items.at(0).text == game[1].items.at(0).text ||",
        "32-players"},
       {"(code >= 0x7F && code < 0xA0)", "code >= 0x7F", "33-russian"},
       {"deepest = 1000", "deepest = 6", "34-sixty"}});
}

// A solution that remembers each position as a text. In `position`, `a` and `b` are the players, and `cards`
// gives a stack from the top.
Slip remembering(const std::string& position, const std::string& test) {
  const std::string start = "std::string play(const Game& start) {";
  return {start,
          start + R"(
      const auto cards = [](std::stack<Card> stack) {
        std::string text;
        for (; !stack.empty(); stack.pop()) text += char(stack.top() + 'a');
        return text;
      };
      std::vector<std::string> seen;
      for (Game game = start; !is_over(game); play_trick(game)) {
        const auto& [a, b] = game;
        seen.push_back()" +
              position + R"();
        const size_t first = std::find(seen.begin(), seen.end(), seen.back()) - seen.begin();
        if (first + 1 < seen.size()) return "DRAW endless " + std::to_string(first) + " " + std::to_string(seen.size() - 1 - first);
      })",
          test};
}

TEST(Teaching, TheTestsOfDrunkardCatchEachSlip) {
  const std::string higher = "pile_a.back() > pile_b.back()";
  const std::string tie = "|| pile_a.back() == pile_b.back()";
  expect_caught(
      "drunkard",
      {{"2 * i < deck_.size()", "i % 2 == 0", "03-a-gets"},
       {"player.draw.push(hand[i - 1])", "player.draw.push(hand[hand.size() - i])", "04-top"},
       {higher, "std::to_string(pile_a.back()) > std::to_string(pile_b.back())", "05-ten"},
       {higher, "pile_a.back() > pile_b.back() && pile_a.back() - pile_b.back() != 8", "06-ace"},
       {"game.b.draw.swap(game.b.won);", "{}", "07-won"},
       {"void refill(Game& game) {",
        "void refill(Game& game) { for (Player* p : {&game.a, &game.b}) if (p->draw.empty()) for (; "
        "!p->won.empty(); p->won.pop()) p->draw.push(p->won.top());",
        "08-card"},
       {"take_piles(game.a, pile_b, pile_a)", "take_piles(game.a, pile_a, pile_b)", "09-beaten"},
       {"take_piles(game.b, pile_a, pile_b)", "take_piles(game.b, pile_b, pile_a)", "10-b-also"},
       {"pile_a.size() % 2 == 0 || ", "", "12-face"},
       {"winner.won.push(own_pile[i - 1])", "winner.won.push(own_pile[own_pile.size() - i])", "13-pile"},
       {tie, "|| (pile_a.size() == 1 && pile_a.back() == pile_b.back())", "15-war"},
       {"    refill(game);\n    if (is_over", "    if (is_over", "16-refill"},
       {"if (is_over(game)) return;", "if (is_over(game)) return void(game = {});", "17-a-runs"},
       {"game.a.draw.empty() && game.b.draw.empty()", "false", "19-both"},
       {"tricks_before_cycle(start, period);", "saved_at;", "21-endless"},
       {higher,
        "pile_a.back() + pile_b.back() == 16 && pile_a.back() % 12 == 2 ? pile_a.back() == 2 : " + higher,
        "23-two"},
       {"    refill(game);\n    if (is_over",
        "    if (pile_a.size() % 2 == 1) refill(game);\n    if (is_over", "24-refill"},
       {"void refill(Game& game) {",
        "void refill(Game& game) { if (game.a.draw.empty() || game.b.draw.empty()) for (Player* p : "
        "{&game.a, &game.b}) { Cards left; "
        "for (; !p->draw.empty(); p->draw.pop()) left.push_back(p->draw.top()); p->draw.swap(p->won); "
        "for (; !left.empty(); left.pop_back()) p->draw.push(left.back()); }",
        "25-only"},
       {tie, "|| (pile_a.size() < 5 && pile_a.back() == pile_b.back())", "26-war"},
       {tie, "|| (pile_a.size() < 7 && pile_a.back() == pile_b.back())", "27-war"},
       remembering("cards(a.draw) + '|' + cards(b.draw)", "28-draw"),
       remembering("std::to_string(a.draw.size() * 1000000 + a.won.size() * 1000 + b.draw.size()) + "
                   "cards(a.draw)[0] + cards(b.draw)[0]",
                   "28-draw"),
       remembering("cards(a.draw) + cards(a.won) + '|' + cards(b.draw) + cards(b.won)", "29-same"),
       {"2 * i < deck_.size() ?", "i < std::min<size_t>(deck_.size(), 16) / 2 ?", "32-deck"},
       {"2 * i < deck_.size() ?", "i < std::min<size_t>(deck_.size(), 36) / 2 ?", "33-deck"},
       {R"("A ") + std::to_string(tricks))", R"("A ") + std::to_string(tricks % 256))", "32-deck"},
       {"is_same(game, saved)) {", "tricks == 100) return \"DRAW endless\"; if (is_same(game, saved)) {",
        "32-deck"},
       {"is_same(game, saved)) {", "tricks == 1000) return \"DRAW endless\"; if (is_same(game, saved)) {",
        "34-over"},
       {"is_same(game, saved)) {", "tricks == 2000) return \"DRAW endless\"; if (is_same(game, saved)) {",
        "35-over"},
       {"!is_same(behind, ahead); ++tricks", "tricks == 0 || !is_same(behind, ahead); ++tricks",
        "36-endless"}});
}

}  // namespace
