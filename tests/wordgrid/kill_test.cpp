// The output is valid at every instant.
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;
namespace fs = std::filesystem;

// Many pages of words, and then one that keeps the program busy until it is killed.
class KilledJob : public testing::Test {
 protected:
  KilledJob() {
    common::Random random(1);
    Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
    while (words.size() < 20'000) {
      const std::string word = random_walk(random, cells, 9);
      if (word.size() >= 6) words.insert(word);
    }
    for (Lines row : three_rooms()) {
      row.resize(60);
      cells.push_back(row);
    }
    folder.write("input.txt", grid_text(cells));
    folder.write("easy.txt", text_of({words.begin(), words.end()}));
    folder.write("words.txt", hard_word + "\n" + folder.read("easy.txt"));
  }

  // Returns the number of words.
  size_t expect_valid(const std::string& text) const {
    const Lines lines = sorted(lines_of(text));
    EXPECT_TRUE(text.empty() || text.back() == '\n');
    EXPECT_TRUE(std::ranges::includes(words, lines));
    return lines.size();
  }

  Folder folder;
  std::set<std::string> words;
  const Lines own_files = {"easy.txt", "input.txt", "output.txt", "words.txt"};
};

TEST_F(KilledJob, LeavesWholeDistinctWords) {
  common::Random random(2);
  for (int round = 0; round < 36; ++round) {
    const int signal = std::array{SIGKILL, SIGTERM, SIGINT}[static_cast<size_t>(round) % 3];
    folder.write("output.txt", "");
    const pid_t process = folder.start(round % 2 == 0 ? "exec wordgrid" : "exec wordgrid --sort length");
    ASSERT_TRUE(eventually([&] { return !folder.output().empty(); }));
    usleep(random.below(4000));
    kill(process, signal);
    EXPECT_EQ(folder.wait(process).code, -signal);
    EXPECT_GT(expect_valid(folder.output()), 0U);
    EXPECT_TRUE(signal == SIGKILL || folder.names() == own_files);
  }
}

TEST_F(KilledJob, AHardWordCostsNoOtherItsPlace) {
  const pid_t process = folder.start("exec wordgrid");
  EXPECT_TRUE(eventually([&] { return lines_of(folder.output()).size() == words.size(); }));
  kill(process, SIGKILL);
  EXPECT_EQ(folder.wait(process).code, -SIGKILL);
}

TEST_F(KilledJob, AStopSignalWritesWhatWasWithheld) {
  // Sorted words for a stream wait for the end. The last block fits the pipe only once the others are read.
  folder.write("easy.txt", folder.read("easy.txt") + repeated("ЮЮЮ\n", 100'000));
  const pid_t process = folder.start(
      "mkfifo pipe; exec 3<>pipe; (cat easy.txt >pipe; touch fed) & exec wordgrid -w pipe -o - --sort alpha");
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "fed"); }));
  kill(process, SIGTERM);
  const Result result = folder.wait(process);
  EXPECT_EQ(result.code, -SIGTERM);
  EXPECT_EQ(expect_valid(result.out), words.size());
}

TEST_F(KilledJob, AReaderThatStallsDoesNotBlockAStopSignal) {
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  const pid_t process = folder.start("exec wordgrid -o pipe");
  const common::Descriptor pipe(open((folder / "pipe").c_str(), O_RDONLY));
  char first = 0;
  ASSERT_EQ(read(pipe.number(), &first, 1), 1);
  kill(process, SIGTERM);
  EXPECT_EQ(folder.wait(process).code, -SIGTERM);
}

TEST_F(KilledJob, NothingIsWrittenInPlaceAcrossAPage) {
  folder.write("output.txt", "");
  fs::create_hard_link(folder / "output.txt", folder / "first.txt");
  EXPECT_EQ(folder.run("wordgrid -w easy.txt").code, 0);
  EXPECT_LE(fs::file_size(folder / "first.txt"), 4096U);
  EXPECT_EQ(expect_valid(folder.output()), words.size());
}

TEST_F(KilledJob, AFailedWriteLeavesTheLastValidFile) {
  for (const std::string output : {"", "--sort alpha", "-o - >output.txt"}) {
    for (const std::string blocks : {"1", "301"}) {
      EXPECT_EQ(folder.run(common::concat("ulimit -f ", blocks, "; wordgrid -w easy.txt ", output)).code, 3);
      expect_valid(folder.output());
      EXPECT_EQ(folder.names(), own_files);
    }
  }
}

TEST_F(KilledJob, KeepsLinksAndModesAndTidiesUp) {
  const Result result = folder.run(
      "mkdir far; touch far/real far/.real.snapshot; chmod 640 far/real; ln -s far/real output.txt; wordgrid "
      "-w easy.txt; ls -A far");
  EXPECT_EQ(result.out, "real\n");
  EXPECT_TRUE(fs::is_symlink(folder / "output.txt"));
  EXPECT_EQ(fs::status(folder / "far/real").permissions(), fs::perms(0640));
  EXPECT_EQ(expect_valid(folder.output()), words.size());
}

TEST_F(KilledJob, AppendsWhereSnapshotsAreImpossible) {
  fs::create_directory(folder / ".output.txt.snapshot");
  EXPECT_EQ(folder.run("wordgrid -w easy.txt --sort alpha").code, 0);
  EXPECT_EQ(folder.output(), folder.read("easy.txt"));
}

}  // namespace
