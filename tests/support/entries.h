// Holds the entries of rps and drunkard to their programs. `make test` builds the entries in SOLVER_SOURCES.
#pragma once

#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace support {

class EntryAndProgram {
 public:
  explicit EntryAndProgram(std::string name) : name_(std::move(name)) {}

  testing::AssertionResult agree_on(const std::string& text) const { return compare(text, false); }
  // The entry may also stop early with exit 1 and a cause.
  testing::AssertionResult agree_or_entry_refuses(const std::string& text) const {
    return compare(text, true);
  }

 private:
  testing::AssertionResult compare(const std::string& text, bool may_refuse) const {
    folder_.write("input.txt", text);
    const Result program = folder_.run(name_ + " -o -");
    const Result entry = folder_.run("\"$SOLVER_SOURCES\"/" + name_ + "-entry");
    const std::string answer = folder_.output();
    // To the entry of rps, the exercise's two errors are answers.
    const Lines messages = lines_of(program.err);
    const bool is_answered = program.code == 0 || std::ranges::all_of(messages, [](const std::string& line) {
                               return bool(has(line, "Error: "));
                             });
    const bool is_same = entry.code == (is_answered ? 0 : program.code) && answer == program.out;
    const bool refuses = entry.code == 1 && program.out.starts_with(answer);
    if ((is_same || (may_refuse && refuses)) && entry.err.empty() == (entry.code == 0 && program.code == 0)) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "on " << text.substr(0, 2000) << "\nthe entry gives " << answer
                                       << entry.err << "and the program " << program.out << program.err;
  }

  std::string name_;
  Folder folder_;
};

// Drops a few bytes, or puts one of the pieces in their place.
inline std::string damaged(common::Random& random, std::string text, const Lines& pieces) {
  for (uint32_t edits = 1 + random.below(2); edits > 0; --edits) {
    const size_t at = random.below(static_cast<uint32_t>(text.size() + 1));
    text.replace(at, random.below(3), random.below(4) == 0 ? "" : pick(random, pieces));
  }
  return text;
}

}  // namespace support
