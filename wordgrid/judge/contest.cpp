#include "wordgrid/judge/contest.h"

#include <unistd.h>

#include <cstring>

#include "common/cli/console.h"
#include "common/cli/options.h"
#include "wordgrid/input/grid_parser.h"
#include "wordgrid/judge/scratch_folder.h"

namespace wordgrid {
namespace {

namespace fs = std::filesystem;

// Keeps a flood from filling the disk, and leaves an entrant room for working files.
constexpr uint64_t least_file_limit = uint64_t{256} << 20;

}  // namespace

Contest::Contest(const std::vector<std::string>& grid_paths, const std::string& words_path,
                 const Rules& rules, const common::CodePage* assumed)
    : rules_(rules) {
  const common::InputFile words(words_path);
  DictionaryReader reader(words, common::text_of(words, assumed, &dictionary_bytes_));
  for (const std::string& path : grid_paths) {
    const common::InputFile file(path);
    std::string bytes;
    Grid grid = read_grid(reader.lend_encoding(common::text_of(file, assumed, &bytes)), rules);
    puzzles_.push_back({path, std::move(bytes), std::move(grid)});
  }
  dictionary_ = std::make_unique<Dictionary>(reader);
  for (const Puzzle& puzzle : puzzles_) reader.warn_if_foreign_to(puzzle.grid.alphabet());
}

Attempt Contest::attempt(const std::vector<std::string>& command, size_t grid, double seconds, double grace,
                         const fs::path& keep_as) const {
  const Puzzle& puzzle = puzzles_[grid];
  const ScratchFolder folder;
  common::OutputFile(folder.path() / "input.txt").write(puzzle.bytes);
  common::OutputFile(folder.path() / "words.txt").write(dictionary_bytes_);

  const RunLimits limits = {seconds, grace, least_file_limit + 2 * dictionary_bytes_.size()};
  Attempt attempt = {puzzle.path, run_supervised(command, folder.path(), limits), {}};
  common::throw_if_stopped();
  if (attempt.cost.start_error != 0) {
    common::report(common::concat(command.back(),
                                  ": warning: cannot be run: ", std::strerror(attempt.cost.start_error)));
  }

  // Nothing of the entrant's runs any more, so the file stays what it is now seen to be.
  const fs::path answer = folder.path() / "output.txt";
  std::error_code error;
  if (!keep_as.empty()) fs::remove(keep_as);
  if (fs::symlink_status(answer, error).type() == fs::file_type::not_found) return attempt;
  if (!fs::is_regular_file(answer, error)) {
    attempt.judgement = {Judgement::unreadable, "output.txt is not a regular file"};
    return attempt;
  }
  attempt.judgement = check_answer_file(answer, puzzle.grid, *dictionary_, rules_, common::throw_if_stopped);
  if (!keep_as.empty() && access(answer.c_str(), R_OK) == 0) fs::copy_file(answer, keep_as);
  return attempt;
}

}  // namespace wordgrid
