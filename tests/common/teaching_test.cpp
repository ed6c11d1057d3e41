// Proves the tests for a teacher with wrong solutions, which the docs' script grades.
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
  EXPECT_TRUE(has(result.out, concat("\n", slips.size(), " passes 22\n")));
  for (size_t i = 0; i < slips.size(); ++i) {
    EXPECT_TRUE(has("\n" + result.out, concat("\n", i, " fails ", slips[i].test)));
  }
}

TEST(Teaching, TheProgramsPassTheTests) {
  for (const std::string program : {"rps", "drunkard"}) {
    const Result result =
        Folder({{"grade.sh", block_of("docs/teaching.md", "sh")}})
            .run(concat("mkdir solutions; cp ../bin/", program,
                        " solutions; sed -i 's/timeout 2/timeout 60/' grade.sh; sh grade.sh '",
                        std::filesystem::absolute("inputs/" + program + "/tests").string(), "' solutions"));
    EXPECT_EQ(result.out, program + " passes 22\n");
  }
}

TEST(Teaching, TheTestsOfRpsCatchEachSlip) {
  const std::string winner = "beats(strategy_of(game[1]), strategy_of(game[0])) ? game[1] : game[0]";
  const std::string strategy = "strategy = player.items[1].text;";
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
       {"deepest = 1000", "deepest = 4", "20-sixteen"}});
}

TEST(Teaching, TheTestsOfDrunkardCatchEachSlip) {
  const std::string higher = "pile_a.back() > pile_b.back()";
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
       {"|| pile_a.back() == pile_b.back()", "|| (pile_a.size() == 1 && pile_a.back() == pile_b.back())",
        "15-war"},
       {"    refill(game);\n    if (is_over", "    if (is_over", "16-refill"},
       {"if (is_over(game)) return;", "if (is_over(game)) return void(game = {});", "17-a-runs"},
       {"game.a.draw.empty() && game.b.draw.empty()", "false", "19-both"},
       {"tricks_before_cycle(start, period);", "saved_at;", "21-endless"}});
}

}  // namespace
