#include <csignal>

#include "common/text/columns.h"
#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"
#include "wordgrid/judge/standings.h"

namespace {

using namespace support;

class Judge : public testing::Test {
 protected:
  // It has a process group of its own, as it would at a shell's prompt.
  pid_t start_judge(const std::string& arguments) const {
    return folder.start(
        "mkdir -p tmp; export HOME=$PWD TMPDIR=$PWD/tmp; exec setsid wordgrid judge --grid input.txt " +
        arguments);
  }

  Lines judge(const std::string& arguments) const {
    const Result result = folder.wait(start_judge("--json " + arguments));
    EXPECT_EQ(result.code, 0) << result.err;
    EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
    const Lines lines = lines_of(result.out);
    return lines.size() < 2 ? Lines() : Lines(lines.begin() + 1, lines.end() - 1);
  }

  bool is_running(const std::string& pid_file) const {
    return kill(std::stoi(folder.read(pid_file)), 0) == 0;
  }

  Folder folder{{{"input.txt", example_grid}, {"words.txt", "ВО\nВОРОН\nВОРОНКА\nКОРОВА\nОКНО\nворон\n"}}};
};

TEST_F(Judge, RanksAndAddsUp) {
  folder.write_script("solver", "exec wordgrid");
  folder.write("a b.sh", "echo ОКНО >output.txt; echo ВОЛ >words.txt; exit 3");
  folder.write_script("cheat", "echo КОРОВА >output.txt");
  folder.write_script("mute", "cat; yes | head -c 1000000");
  folder.write_script("pipe", "mkfifo output.txt");
  const Lines rows = judge(
      "--grid input.txt --time-limit 60 --interpreter .sh=sh --keep kept ./cheat ./mute 'a b.sh' solver");
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_TRUE(has(rows[0], R"("entrant": "solver", "disqualified": false, "score": 32,)"));
  EXPECT_TRUE(has(rows[0], R"("timed_out": false)"));
  EXPECT_TRUE(has(rows[1], R"("entrant": "a b.sh", "disqualified": false, "score": 8,)"));
  EXPECT_TRUE(has(rows[2], R"("entrant": "./mute", "disqualified": false, "score": 0,)"));
  EXPECT_TRUE(has(rows[3], R"("entrant": "./cheat", "disqualified": true, "score": 0,)"));
  EXPECT_EQ(folder.read("kept/3-a b.sh.2-input.txt"), "ОКНО\n");
  EXPECT_TRUE(has(folder.wait(start_judge("--time-limit 60 pipe")).out,
                  "pipe: disqualified: output.txt is not a regular"));
}

TEST_F(Judge, RanksByShareIfAsked) {
  folder.write("tiny.txt", "ОК\nОН\n");
  folder.write("bare.txt", "ЪЪ\nЪЪ\n");
  folder.write_script("large", "if grep -q ВОРОН input.txt; then echo ВОРОНКА >output.txt; fi");
  folder.write_script("small", "if grep -q ^ОК input.txt; then echo ОКНО >output.txt; fi");
  const std::string contest = "--grid tiny.txt --grid bare.txt --time-limit 60 large small";
  EXPECT_TRUE(has(judge(contest).at(0), R"("entrant": "large")"));
  const Lines rows = judge(contest + " --rank share");
  EXPECT_TRUE(has(rows.at(0), R"("entrant": "small")") && has(rows[0], R"("share": 1.000000)"));
  EXPECT_TRUE(has(rows.at(1), R"("share": 0.437500)"));
}

wordgrid::Attempt run_of(uint64_t score, double seconds) {
  wordgrid::Attempt attempt;
  attempt.judgement.score = score;
  attempt.run.wall_seconds = seconds;
  return attempt;
}

TEST(Standings, APlaceIsSharedWithinTheNoiseOfItsFastest) {
  wordgrid::Results results;
  results.grids = {{"grid", "", 2}};
  for (const auto& [score, seconds] :
       {std::pair(5U, 1.22), {5U, 1.0}, {5U, 1.2}, {5U, 1.4}, {4U, 1.4}, {9U, 0.1}}) {
    results.standings.push_back({"", {run_of(score, seconds)}});
  }
  results.standings.back().attempts[0].judgement.result = wordgrid::Judgement::wrong;
  results.rank();
  Lines places;
  for (const Lines& row : results.standings_rows()) places.push_back(row[0]);
  EXPECT_EQ(places, (Lines{"Place", "1", "1", "3", "3", "5", "-"}));
}

TEST(Standings, TheMedianRunCountsUnlessOneIsWrong) {
  std::vector runs = {run_of(5, 0.3), run_of(5, 0.1), run_of(2, 0.1), run_of(5, 0.2), run_of(9, 9)};
  EXPECT_EQ(wordgrid::run_that_counts(runs), 3U);
  runs[4].judgement.result = wordgrid::Judgement::wrong;
  EXPECT_EQ(wordgrid::run_that_counts(runs), 4U);
}

TEST_F(Judge, RepeatsInTurnsAndKeepsTheRunThatCounts) {
  const std::string count = "echo $(basename $0) >>~/turns; case $(grep -c $(basename $0) ~/turns) in ";
  folder.write_script("fickle", count + "1) echo ОКНО;; 2) echo ВОРОН;; 3) echo ВОРОНКА;; esac >output.txt");
  folder.write_script("slips", count + "2) echo КОРОВА;; *) echo ВОРОН;; esac >output.txt");
  const Lines rows = judge("--time-limit 60 --repeat 3 --keep kept fickle slips");
  EXPECT_EQ(folder.read("turns"), repeated("fickle\nslips\n", 3));
  EXPECT_TRUE(has(rows.at(0), R"("score": 5,)") && has(rows[0], R"("place": 1,)"));
  EXPECT_TRUE(has(rows.at(1), R"("disqualified": true)") && has(rows[1], R"("place": null)"));
  EXPECT_EQ(folder.read("kept/1-fickle.1-input.txt") + folder.read("kept/2-slips.1-input.txt"),
            "ВОРОН\nКОРОВА\n");
}

TEST_F(Judge, TakesOneTimeLimitOrOneForEachGrid) {
  folder.write_script("slow", "sleep 0.2");
  const std::string row =
      judge("--grid input.txt --time-limit 0.01 --time-limit 60 --rank share --html out.html slow").at(0);
  EXPECT_LT(row.find(R"("ended": "time limit")"), row.find(R"("ended": "exit 0")"));
  EXPECT_TRUE(has(row, R"("ended": "exit 0")"));
  for (const char* part :
       {"limit 10 ms", "limit 60 s", "<th>Grid 2</th>", "<th>Share of 2</th>", ">15</text>",
        "<td><abbr title=\"time limit\">†</abbr>0</td><td>0</td></tr>",
        "<td>0.000</td><td class=\"score\"><abbr title=\"time limit\">†</abbr>0</td><td>0."}) {
    EXPECT_TRUE(has(folder.read("out.html"), part));
  }
  EXPECT_EQ(folder.wait(start_judge("--time-limit 1 --time-limit 2 slow")).code, 2);
}

// The entrant holds the judge up, as a busy processor might.
TEST_F(Judge, TheClockRunsWhileTheJudgeDoesNot) {
  folder.write_script("selfish", "kill -STOP $PPID; sleep 0.05; kill -CONT $PPID");
  const std::string pinned =
      R"(taskset -c $(sed -n 's/^Cpus_allowed_list:.\([0-9]*\).*/\1/p' /proc/self/status) )";
  const Result result = folder.run(pinned + "wordgrid judge --grid input.txt --time-limit 60 --json" +
                                   repeated(" selfish", 10));
  ASSERT_TRUE(has(result.out, "\"seconds\": "));
  EXPECT_GE(std::stod(result.out.substr(result.out.find("\"seconds\": ") + 11)), 0.05);
}

TEST_F(Judge, APageThatIsSharedCountsOnce) {
  folder.write_script("sharer",
                      "held=$(head -c 20000000 /dev/zero | tr '\\0' x); for i in 1 2 3 4 5 6 7; do (sleep "
                      "0.2; :) & done; wait");
  EXPECT_TRUE(has(judge("--time-limit 60 --memory-limit 120 sharer").at(0), R"("ended": "exit 0")"));
}

TEST_F(Judge, AShortRunIsNotChargedWithTheJudgesMemory) {
  folder.write("words.txt", repeated("КОРОВА\n", 4'000'000));
  const std::string row = judge("--time-limit 60 --one-core /bin/true").at(0);
  const double mebibytes = std::stod(row.substr(row.find("\"mebibytes\": ") + 13));
  EXPECT_TRUE(mebibytes > 0.1 && mebibytes < 40) << row;
}

TEST_F(Judge, AJudgeThatIsKilledLeavesNoEntrantAndNoFolder) {
  folder.write_script("slow", "echo $$ >~/pid; exec sleep 600");
  const pid_t process = start_judge("--time-limit 600 slow");
  ASSERT_TRUE(eventually([&] { return folder.read("pid").ends_with('\n'); }));
  kill(-process, SIGKILL);
  folder.wait(process);
  EXPECT_TRUE(eventually([&] { return !is_running("pid") && std::filesystem::is_empty(folder / "tmp"); }));
}

TEST_F(Judge, TheLimitHoldsWhileTheJudgeIsStopped) {
  folder.write_script("slow",
                      "until [ -s ~/judge ]; do sleep 0.01; done; kill -STOP -$(cat ~/judge); echo $$ "
                      ">~/pid; exec sleep 600");
  const pid_t process = start_judge("--time-limit 1 --json slow");
  folder.write("judge", std::to_string(process));
  EXPECT_TRUE(eventually([&] { return folder.read("pid").ends_with('\n') && !is_running("pid"); }));
  kill(-process, SIGCONT);
  EXPECT_TRUE(has(folder.wait(process).out, R"("timed_out": true)"));
}

TEST_F(Judge, ThePageCanBePublishedUnedited) {
  folder.run(
      "mkdir -p 'secret place/ann' bob; cp words.txt 'secret place'; wordgrid generate --size 30 -o "
      "bob/large.txt");
  folder.write_script("secret place/ann/run",
                      "seq 3000 >&2; echo \"$0: $PWD/input.txt: $(seq -s ' ' 40) no such method\" >&2");
  folder.write_script("bob/run", R"(echo "$PWD" >&2; echo "$0" >output.txt)");
  const std::string json =
      text_of(judge(R"(--grid "$PWD/bob/large.txt" -w "$PWD"/secret*/words.txt --time-limit 60 )"
                    R"(--html out.html --title 'Cup <1>' "$PWD"/secret*/ann/run bob/run)"));
  EXPECT_TRUE(has(json, "/secret place/ann/run\""));
  const std::string page = folder.read("out.html");
  for (const char* part :
       {"<h1>Cup &lt;1&gt;</h1>", "<time>20", "<bdi>ann/run</bdi>", "<bdi>large.txt</bdi>", "В О Р О Н\n",
        "<summary>Letters, in 30 rows", "run: input.txt: 1 2 ", "40 no such method", "CPU, s"}) {
    EXPECT_TRUE(has(page, part));
  }
  EXPECT_FALSE(has(page, "secret") || has(page, "wordgrid-"));
}

TEST_F(Judge, WarnsOfABusyMachine) {
  folder.write_script("mute", "true");
  const Result result =
      folder.run(R"(for i in $(seq $(($(nproc) * 6))); do yes >/dev/null & others="$others $!"; done
    wordgrid judge --grid input.txt --time-limit 60 --html out.html mute mute mute; kill $others)");
  EXPECT_TRUE(has(result.out, "the machine was busy") &&
              has(folder.read("out.html"), "the machine was busy"));

  wordgrid::Results calm;
  calm.standings = {{"mute", std::vector<wordgrid::Attempt>(5)}};
  calm.standings[0].attempts[0].machine_was_busy = true;
  EXPECT_EQ(calm.notices(), Lines());
}

TEST_F(Judge, PlaysRelatedGames) {
  folder.write("input.txt", "О/И ?\nО Н\n");
  folder.write("words.txt", "ОКНО\nИНК\n");
  folder.write_script("sides", "exec wordgrid --moves sides");
  folder.write_script("diagonal", "exec wordgrid");
  const Lines rows = judge("--time-limit 60 --moves sides diagonal sides");
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_TRUE(has(rows[0], R"("entrant": "sides", "disqualified": false, "score": 4,)"));
  EXPECT_TRUE(has(rows[1], R"("entrant": "diagonal", "disqualified": true,)"));
}

TEST_F(Judge, TheTableFitsAndSaysWhyAScoreIsZero) {
  folder.write_script("good", "echo ВОРОН >output.txt");
  folder.write_script("cheat", "echo КОРОВА >output.txt");
  folder.write_script("loud", "echo ВОРОН");
  folder.write_script("empty", "touch output.txt");
  const std::string long_name = repeated("я", 124);
  folder.write_script(long_name, "echo oops >&2; exit 4");
  const Result result = folder.wait(start_judge(
      repeated("--grid input.txt ", 9) + "--time-limit 60 --keep kept cheat good loud empty " + long_name));
  EXPECT_EQ(result.code, 0) << result.err;
  for (const std::string& line : lines_of(result.out)) EXPECT_LE(common::display_width(line), 100U) << line;
  for (const char* part : {"Scoring: a point a letter", "Limits: 60 s", "Dictionary: words.txt",
                           "Grid 10: input.txt, best score 16", " 1  good ", " -  cheat ", "  Grid 10",
                           "cheat, all grids: disqualified: line 1: \"КОРОВА\" is not in the grid",
                           "loud, all grids: no output.txt; wrote to standard output",
                           "empty, all grids: output.txt is empty", "\"oops\""}) {
    EXPECT_TRUE(has(result.out, part));
  }
  EXPECT_EQ(folder.run("cat kept/5-*.10-input.err").out, "oops\n");
}

TEST_F(Judge, ExplainsEachRun) {
  folder.write_script("crash", "echo ОКНО >output.txt; yes | head -c 3000000 >&2; kill -SEGV $$");
  const std::string crash = judge("--time-limit 60 crash").at(0);
  EXPECT_TRUE(has(crash, R"("ended": "signal SIGSEGV", "words": 1, "undecided": 0, "best": 16,)"));
  EXPECT_TRUE(has(crash, R"("stderr": ")" + repeated("y\\n", 2048) + "\""));

  folder.write("fat.sh", "echo ОКНО >output.txt; (yes | head -c 60000000; sleep 600) | tail -c 60000000");
  const std::string fat = judge("--time-limit 100 --memory-limit 30 --interpreter .sh=sh fat.sh").at(0);
  EXPECT_TRUE(has(fat, R"("score": 4,)"));
  EXPECT_TRUE(has(fat, R"("timed_out": false)"));
  EXPECT_TRUE(has(fat, R"("ended": "memory limit")"));
}

TEST_F(Judge, SetsTheEntrantsSurroundings) {
  folder.write("look.sh", "echo $- $LC_ALL $(nproc) >&2");
  folder.run("mkdir 'a b'; ln -s /bin/sh 'a b/s h'");
  EXPECT_TRUE(has(judge("--time-limit 60 --one-core --interpreter '.sh=a b/s h -u' look.sh").at(0),
                  R"("stderr": "u C.UTF-8 1\n")"));
  EXPECT_TRUE(
      has(judge("--time-limit 60 --interpreter '.sh=a b/s h' look.sh").at(0), R"("stderr": "C.UTF-8 )"));
}

TEST_F(Judge, UsersTextStaysTextInEveryReport) {
  const std::string name = common::concat("=1;+<b>\"", common::to_utf8(0x202E), "x");
  folder.write_script(name, "echo '<script>' | tee output.txt >&2");
  folder.write_script("good", "echo ОКНО >output.txt");
  const std::string json = text_of(judge("--time-limit 60 --csv out.csv --html out.html good =*"));
  const std::string table = folder.wait(start_judge("--time-limit 60 =*")).out;
  const std::string csv = folder.read("out.csv");
  const std::string page = folder.read("out.html");
  for (const std::string& report : {json, table, csv, page}) {
    EXPECT_FALSE(has(report, common::to_utf8(0x202E)));
  }
  EXPECT_TRUE(csv.starts_with("\uFEFFplace,entrant,"));
  EXPECT_TRUE(has(csv, "\r\n1,\"good\",4,false,\"input.txt\",4,16,1,"));
  EXPECT_TRUE(has(csv, R"(,"'=1;'+<b>""\xE2\x80\xAEx",0,true,)"));
  EXPECT_FALSE(has(page, "<script") || has(page, "<b>"));
  EXPECT_TRUE(has(page, "<pre>&lt;script&gt;"));
  EXPECT_TRUE(has(page, "V160.0H"));  // A quarter of the best score.
}

TEST_F(Judge, AHardWordNeitherScoresNorHolds) {
  folder.write("input.txt", grid_text(chessboard()));
  folder.write("words.txt", text_of({hard_word, "КОТ"}));
  folder.write_script("copy", "cp words.txt output.txt");
  const std::string row = judge("--time-limit 60 --check-limit 0.05 copy").at(0);
  EXPECT_TRUE(has(row, R"("disqualified": false, "score": 3,)"));
  EXPECT_TRUE(has(row, R"("words": 1, "undecided": 1, "best": 3, "best_undecided": 1)"));
  EXPECT_TRUE(
      has(folder.wait(start_judge("--time-limit 60 --check-limit 0 copy")).err, "not in the contest's form"));
}

TEST_F(Judge, RemovesATreeDeeperThanAnyPath) {
  folder.write_script("digger", "mkdir -p " + repeated("folder/", 3000) +
                                    "; chmod 0 folder/folder folder; echo ОКНО >output.txt");
  EXPECT_TRUE(has(judge("--time-limit 60 digger").at(0), R"("score": 4,)"));
}

TEST_F(Judge, StopsEverythingAtTheLimit) {
  folder.write_script(
      "deaf",
      "trap '' TERM; echo ОКНО >output.txt; setsid sleep 30 & echo $! >~/child; touch ~/ready; sleep 600");
  folder.write_script("tidy",
                      "sh -c \"trap 'sleep 0.05; echo ВОРОН >output.txt; exit' TERM; sleep 600 & touch "
                      "~/ready; wait\" & wait");
  // The limit doubles until the script is known to have been ready before it.
  const auto row_once_ready = [this](const std::string& entrant, double grace) {
    for (double limit = 0.2;; limit *= 2) {
      const Lines rows = judge(common::concat("--time-limit ", common::decimal(limit, 1), " --grace ",
                                              common::decimal(grace, 1), " ", entrant));
      if (std::filesystem::remove(folder / "ready") || limit > 60) return rows.at(0);
    }
  };
  const std::string tidy = row_once_ready("tidy", 60);
  EXPECT_TRUE(has(tidy, R"("disqualified": false, "score": 5,)"));
  EXPECT_TRUE(has(tidy, R"("timed_out": true)"));
  EXPECT_TRUE(has(row_once_ready("deaf", 0.1), R"("disqualified": false, "score": 4,)"));
  // qemu-user does not let a process adopt orphans, so there one that leaves the group escapes.
  const char* const emulator = std::getenv("SOLVER_RUNNER");
  if (emulator != nullptr && *emulator != '\0') return;
  EXPECT_FALSE(is_running("child"));
}

TEST_F(Judge, ForgivesOnlyALastLineThatItsOwnKillHasCut) {
  // The limit doubles until the script is known to have written before it.
  const auto row_of = [this](const std::string& answer, const std::string& flags = "") {
    folder.write("answer", answer);
    folder.write_script("slow", "cp ~/answer output.txt; touch ~/ready; exec sleep 600");
    for (double limit = 0.05;; limit *= 2) {
      const Lines rows = judge(common::concat("--time-limit ", common::decimal(limit, 2), " slow ", flags));
      if (std::filesystem::remove(folder / "ready") || limit > 60) return rows.at(0);
    }
  };
  for (const std::string& cut : Lines{"ОК\xD0", "ВОРОН", "КОРОВА", repeated("ОКНО ", 100'000)}) {
    const std::string row = row_of("ВОРОН\n" + cut);
    EXPECT_TRUE(has(row, R"("disqualified": false, "score": 5,)") && has(row, "and is dropped"));
  }
  EXPECT_TRUE(has(row_of("ВОРОН\nОКНО"), R"("score": 9,)"));
  EXPECT_TRUE(has(row_of("ВОРОН\nКОРОВА\n"), R"("disqualified": true)"));
  EXPECT_TRUE(has(row_of("КОРОВА\nВОР"), "is not in the grid"));
  const std::string strict = row_of("ВОРОН\nОК\xD0", "--strict");
  EXPECT_TRUE(has(strict, R"("disqualified": true)") && has(strict, "was cut by the kill at the time limit"));

  folder.write_script("quick", "printf 'ВОРОН\\nОК' >output.txt");
  EXPECT_TRUE(has(judge("--time-limit 60 quick").at(0), R"("disqualified": true)"));
}

TEST_F(Judge, SparesChildrenThatItInherited) {
  folder.write_script("mute", "true");
  const std::string bystander = "(until [ -e go ]; do sleep 0.01; done; touch alive) & ";
  EXPECT_EQ(folder.run(bystander + "exec wordgrid judge --grid input.txt --time-limit 60 mute").code, 0);
  folder.write("go", "");
  EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / "alive"); }));
}

TEST_F(Judge, AnInterruptReportsWhatIsFinishedAndLeavesNothing) {
  folder.write_script("quick", "echo ОКНО >output.txt");
  folder.write_script("slow", "echo $$ >~/pid; exec sleep 600");
  for (const int signal : {SIGINT, SIGQUIT}) {
    folder.write("pid", "");
    const pid_t process = start_judge("--time-limit 600 --json --csv out.csv --html out.html quick slow");
    ASSERT_TRUE(eventually([&] { return folder.read("pid").ends_with('\n'); }));
    kill(process, signal);
    const Result result = folder.wait(process);
    EXPECT_EQ(result.code, -signal);
    EXPECT_TRUE(has(result.out, R"("entrant": "quick", "disqualified": false, "score": 4,)"));
    EXPECT_TRUE(has(result.out, R"("partial": true, "grids": [])"));
    EXPECT_TRUE(folder.read("out.csv").ends_with(",true\r\n"));
    EXPECT_TRUE(has(folder.read("out.html"), "Partial results"));
    EXPECT_FALSE(is_running("pid"));
    EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
  }
}

TEST_F(Judge, SaysThatJsonTakesNoFile) {
  folder.write_script("mute", "true");
  folder.write("old.json", "[]");
  for (const std::string name : {"new.json", "old.json", "results"}) {
    EXPECT_TRUE(has(folder.wait(start_judge("--time-limit 1 mute --json " + name)).err, "--json prints"));
  }
  EXPECT_FALSE(has(folder.wait(start_judge("--time-limit 1 new.json")).err, "--json"));
}

TEST_F(Judge, RefusesBeforeAnybodyRuns) {
  folder.write_script("first", "touch ~/ran");
  EXPECT_EQ(folder.wait(start_judge("first")).code, 2);
  for (const char* fault :
       {"missing", "words.txt", "--grid words.txt", "--interpreter .txt=no-such-program words.txt"}) {
    EXPECT_EQ(folder.wait(start_judge(common::concat("--time-limit 1 first ", fault))).code, 1) << fault;
  }
  EXPECT_TRUE(has(folder.wait(start_judge("words.txt --time-limit 1 first")).err, "--grid takes one file"));
  EXPECT_EQ(folder.wait(start_judge("--time-limit 1 first --html words.txt")).code, 2);
  EXPECT_EQ(folder.wait(start_judge("--time-limit 1 first --csv no/such")).code, 3);
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

}  // namespace
