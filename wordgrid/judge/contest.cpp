#include "wordgrid/judge/contest.h"

#include <unistd.h>

#include <ctime>

#include "common/cli/options.h"
#include "wordgrid/input/grid/parser.h"
#include "wordgrid/input/lines.h"
#include "wordgrid/judge/telling.h"
#include "wordgrid/kit/drawing.h"

namespace wordgrid {
namespace {

namespace fs = std::filesystem;

using common::concat;

// Keeps an entrant that writes without end from filling the disk, and leaves an entrant room for working
// files.
constexpr uint64_t least_file_limit = uint64_t{256} << 20;

// Entrants may rely on this form.
bool is_in_contest_form(const std::string& bytes, const common::CodePage* code_page) {
  const std::string text = !common::has_bad_bytes(bytes)
                               ? bytes
                               : (code_page != nullptr ? *code_page : common::windows_1251).decode(bytes);
  const Fields words = words_of(text);
  const size_t side = words.size() - 1;
  const auto is_row = [side](std::string_view word) {
    const std::u16string letters = letters_in(word);
    return letters.size() == side && word.size() == 2 * side &&
           std::ranges::all_of(letters,
                               [](char16_t code) { return (code >= u'А' && code <= u'Я') || code == u'Ё'; });
  };
  return side >= 5 && side <= 100 && words[0] == concat(side) &&
         std::all_of(words.begin() + 1, words.end(), is_row);
}

// At most so many bytes, and no part of a character.
std::string start_of(std::string text, size_t size) {
  if (text.size() <= size) return text;
  for (int back = 0; back < 3 && common::is_continuation(text[size]); ++back) --size;
  return text.substr(0, size);
}

// The numbers keep apart entrants and grids whose files have the same name. It must leave room for an ending
// within the 255 bytes of a name.
std::string kept_name(size_t entrant, const fs::path& entrant_path, size_t grid, const fs::path& grid_path) {
  const std::string first = concat(entrant + 1, "-", entrant_path.filename().string());
  const std::string second = concat(".", grid + 1, "-", grid_path.stem().string());
  return first.size() + second.size() <= 251 ? first + second : start_of(first, 120) + start_of(second, 120);
}

// An answer and its standard error, either of which may be missing.
void keep_files(const std::string& from, const std::string& to) {
  for (const char* const ending : {".txt", ".err"}) {
    fs::remove(to + ending);
    if (fs::exists(from + ending)) fs::copy_file(from + ending, to + ending);
  }
}

// Works out the score over time. It assumes that the output at each moment was the beginning of the final
// answer.
std::vector<Sample> scores_at(const std::vector<Sample>& sizes,
                              std::vector<std::pair<uint64_t, uint64_t>> lines) {
  for (size_t i = 1; i < lines.size(); ++i) lines[i].second += lines[i - 1].second;
  std::vector<Sample> scores;
  for (const auto& [seconds, size] : sizes) {
    const auto after = std::ranges::upper_bound(lines, std::pair(size, UINT64_MAX));
    const uint64_t score = after == lines.begin() ? 0 : after[-1].second;
    if (score != (scores.empty() ? 0 : scores.back().value)) scores.push_back({seconds, score});
  }
  return scores;
}

// A last line that has no line end.
struct OpenLine {
  uint64_t start;
  // Its first bytes.
  std::string text;
};

std::optional<OpenLine> open_line_of(const fs::path& answer) {
  const common::os::File file = common::os::File::for_reading(answer);
  const auto text_at = [&file](uint64_t offset, uint64_t size) {
    std::string text(static_cast<size_t>(size), '\0');
    text.resize(
        static_cast<size_t>(std::max<std::ptrdiff_t>(0, file.read_at(offset, text.data(), text.size()))));
    return text;
  };
  uint64_t start = file.facts().size;
  for (size_t line_end = std::string::npos; start > 0 && line_end == std::string::npos;) {
    const uint64_t size = std::min<uint64_t>(start, common::TextReader::block_size);
    line_end = text_at(start - size, size).rfind('\n');
    start += (line_end + 1) - size;
  }
  const std::string text = text_at(start, 256);
  return text.empty() ? std::nullopt : std::optional(OpenLine{start, text});
}

// The judge's own kill may have cut the last line. That line is dropped if it is the answer's only fault,
// unless the contest is strict.
void forgive_cut_line(Attempt& attempt, AnswerChecker& checker, const fs::path& answer, bool is_strict) {
  const std::optional<OpenLine> open = open_line_of(answer);
  if (!open) return;
  Judgement above = checker.check(answer, open->start);
  if (above.result != Judgement::accepted) return;
  const std::string cut = concat("line ", above.lines.size() + 1, ": ", common::excerpt(open->text),
                                 " was cut by the kill at the ", attempt.run.ended);
  if (is_strict) {
    attempt.judgement.reason = cut;
  } else {
    attempt.judgement = std::move(above);
    attempt.dropped_line = cut + ", and is dropped";
  }
}

// Computes for a moment, and sees whether it had a processor for most of that time.
bool is_machine_busy() {
  constexpr double moment = 0.02;
  const std::clock_t start = std::clock();
  const common::Stopwatch stopwatch;
  while (static_cast<double>(std::clock() - start) < moment * CLOCKS_PER_SEC) continue;
  return stopwatch.seconds() > 1.5 * moment;
}

}  // namespace

Contest::Contest(const std::vector<std::string>& grid_paths, const std::string& words_path,
                 ContestTerms terms, const DictionaryOptions& options)
    : terms_(std::move(terms)) {
  const common::CodePage* const assumed = options.code_page;
  DictionaryReader reader(words_path, options, common::report, &dictionary_bytes_);
  std::u16string letters;
  for (const std::string& path : grid_paths) {
    const common::InputFile file(path);
    std::string bytes;
    const WrittenGrid grid =
        GridParser(reader.lend_encoding(common::text_of(file, assumed, &bytes)), terms_.rules).parse_only();
    if (!is_in_contest_form(bytes, assumed != nullptr ? assumed : reader.code_page())) {
      common::report(concat(path,
                            ": warning: not in the contest's form, which is N from 5 to 100 and then N rows "
                            "of N Russian capitals"));
    }
    letters += grid.letters;
    puzzles_.push_back(
        {path, std::move(bytes), drawing_of(grid, whole_of(grid)), grid_from(grid, terms_.rules)});
  }
  dictionary_ = std::make_unique<Dictionary>(reader);
  dictionary_->require_letters(letters, terms_.rules);
  for (const Puzzle& puzzle : puzzles_) reader.warn_if_foreign_to(puzzle.grid.alphabet());
  terms_.limits.file_bytes = least_file_limit + 2 * dictionary_bytes_.size();
}

void Contest::hold(const std::vector<std::vector<std::string>>& commands, Results& results) {
  assert(commands.size() == results.standings.size());
  for (size_t grid = 0; grid < puzzles_.size(); ++grid) {
    results.grids.push_back({puzzles_[grid].path, puzzles_[grid].drawing, terms_.time_limits[grid]});
  }
  try {
    for (size_t grid = 0; grid < puzzles_.size(); ++grid) hold_on_grid(grid, commands, results);
  } catch (const common::Stopped&) {
    results.is_partial = true;
  }
}

// The entrants take turns, so that a slow spell of the machine hits them alike. The results are whole after
// each run, in case it is the last.
void Contest::hold_on_grid(size_t grid, const std::vector<std::vector<std::string>>& commands,
                           Results& results) const {
  const Puzzle& puzzle = puzzles_[grid];
  common::show_progress(common::printable("solving " + puzzle.path));
  AnswerChecker checker(puzzle.grid, *dictionary_, terms_.rules, terms_.check_seconds);
  checker.decide_hard_words();
  const ScratchFolder saved(launcher_.folder());
  std::vector<std::vector<Attempt>> runs(commands.size());
  for (size_t turn = 0; turn < terms_.repeats * commands.size(); ++turn) {
    const size_t entrant = turn % commands.size();
    Standing& standing = results.standings[entrant];
    const auto saved_as = [&](size_t run) { return (saved.path() / concat(entrant, "-", run)).string(); };
    common::show_progress(common::printable(concat(standing.entrant, " on ", puzzle.path)));
    std::vector<Attempt>& own = runs[entrant];
    own.push_back(attempt(commands[entrant], grid, checker, terms_.keep.empty() ? "" : saved_as(own.size())));
    const size_t counted = run_that_counts(own);
    standing.attempts.resize(grid);
    standing.attempts.push_back(own[counted]);
    if (!terms_.keep.empty()) {
      keep_files(saved_as(counted), terms_.keep / kept_name(entrant, standing.entrant, grid, puzzle.path));
    }
    // An answer may have led to the proof of a hard word.
    results.grids[grid].best = checker.solution().score();
    results.grids[grid].undecided = checker.solution().undecided();
  }
}

Attempt Contest::attempt(const std::vector<std::string>& command, size_t grid, AnswerChecker& checker,
                         const std::string& save_as) const {
  constexpr size_t reported_error_bytes = 4096;
  const ScratchFolder folder(launcher_.folder());
  common::OutputFile(folder.path() / "input.txt").write(puzzles_[grid].bytes);
  common::OutputFile(folder.path() / "words.txt").write(dictionary_bytes_);
  std::error_code error;
  Attempt attempt;
  attempt.machine_was_busy = is_machine_busy();
  for (const fs::path& place :
       {folder.path(), fs::path(command.back()).parent_path(), fs::current_path(error)}) {
    attempt.folders.insert(attempt.folders.end(), {place, fs::weakly_canonical(place, error)});
  }
  RunLimits limits = terms_.limits;
  limits.seconds = terms_.time_limits[grid];
  attempt.run = launcher_.run({command, folder.path(), limits});
  common::throw_if_stopped();
  if (attempt.run.start_error != 0) {
    common::report(concat(command.back(), ": warning: ", attempt.explanation()));
  }

  // Nothing of the entrant's runs any more, so the file stays what it is now seen to be.
  const fs::path answer = folder.path() / "output.txt";
  attempt.has_output = fs::symlink_status(answer, error).type() != fs::file_type::not_found;
  const bool is_file = fs::is_regular_file(answer, error);
  if (!save_as.empty()) {
    if (is_file && access(answer.c_str(), R_OK) == 0) fs::copy_file(answer, save_as + ".txt");
    if (!attempt.run.standard_error.empty()) {
      common::OutputFile(save_as + ".err").write(attempt.run.standard_error);
    }
  }
  attempt.error_line = without_folders(
      start_of(telling_line(attempt.run.standard_error), reported_error_bytes), attempt.folders);
  attempt.run.standard_error = start_of(std::move(attempt.run.standard_error), reported_error_bytes);
  if (attempt.has_output) {
    attempt.judgement = is_file ? checker.check(answer)
                                : Judgement{Judgement::unreadable, "output.txt is not a regular file"};
  }
  if (is_file && attempt.run.hit_limit && attempt.judgement.result != Judgement::accepted) {
    forgive_cut_line(attempt, checker, answer, terms_.is_strict);
  }
  attempt.scores = scores_at(attempt.run.output_sizes, std::exchange(attempt.judgement.lines, {}));
  return attempt;
}

}  // namespace wordgrid
