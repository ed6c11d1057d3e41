#include "wordgrid/wordgrid.h"

#include <mutex>

#include "common/cli/options.h"
#include "common/text/counting.h"
#include "wordgrid/input/dictionary/dictionary.h"
#include "wordgrid/input/grid/parser.h"
#include "wordgrid/puzzle/random_letters.h"
#include "wordgrid/search/board_solver.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {
namespace {

// A message names the program's flags, and a caller has the fields of WordFormat in their place.
std::string for_caller(std::string message) {
  constexpr std::pair<std::string_view, std::string_view> names[] = {{"--words-form ", "WordFormat::form "},
                                                                     {"--column", "WordFormat::column"},
                                                                     {"--encoding", "WordFormat::encoding"}};
  for (const auto& [flag, field] : names) {
    for (size_t at = 0; (at = message.find(flag, at)) != std::string::npos;) {
      message.replace(at, flag.size(), field);
    }
  }
  return message;
}

template <class Read>
auto read_for_caller(Read read) {
  try {
    return read();
  } catch (const common::Failure& failure) {
    throw BadInput(for_caller(failure.what()));
  }
}

DictionaryOptions options_of(const WordFormat& format) {
  constexpr const common::CodePage* code_pages[] = {nullptr, &common::windows_1251, &common::koi8_r,
                                                    &common::cp866};
  DictionaryOptions options = {code_pages[static_cast<size_t>(format.encoding)], format.form, format.column};
  options.check();
  return options;
}

WrittenGrid board_from(std::string_view text, const Rules& rules) {
  const auto ignore = [](std::string_view /*warning*/) {};
  return read_for_caller([&] {
    return parse_grid({"board", common::bytes_of(text), nullptr, ignore}, rules);
  });
}

std::vector<Position> positions_of(const Path& path, size_t columns) {
  std::vector<Position> positions;
  positions.reserve(path.size());
  for (const Cell cell : path) positions.push_back({row_of(cell, columns), column_of(cell, columns)});
  return positions;
}

// A server may pass on a player's line with its line end.
std::string_view word_in(std::string_view text) {
  for (text = common::trimmed(text); !text.empty() && common::is_line_break(text.back());) {
    text = common::trimmed(text.substr(0, text.size() - 1));
  }
  return text;
}

common::Warn keep_in(std::vector<std::string>& notes) {
  return [&notes](std::string_view note) { notes.push_back(for_caller(common::printable(note))); };
}

TickSink ticks_to(const Watchdog& watchdog) {
  return [&watchdog](const SearchStatus& /*status*/) {
    if (watchdog) watchdog();
  };
}

}  // namespace

class Lexicon::Contents {
 public:
  // Reading the dictionary adds to the notes.
  Contents(DictionaryReader& reader, const Rules& rules, std::vector<std::string>& notes)
      : dictionary_(reader), index_(dictionary_.lines(), rules), notes_(std::move(notes)) {}

  const Dictionary& dictionary() const { return dictionary_; }
  const Rules& rules() const { return index_.rules(); }
  const std::vector<std::string>& notes() const { return notes_; }

  // For a board whose words are to come from the dictionary.
  WrittenGrid board_to_solve(std::string_view text) const {
    WrittenGrid board = board_from(text, rules());
    read_for_caller([&] { dictionary_.require_letters(board.letters, rules()); });
    return board;
  }

  // Worked out when they are first asked for.
  const Frequencies& frequencies() {
    std::call_once(have_frequencies_, [&] { frequencies_ = frequencies_in(dictionary_.lines().text()); });
    return frequencies_;
  }

  // A solver's working memory is worth keeping, so each call borrows one that no other thread is using.
  template <class Use>
  void with_solver(Use use) {
    std::unique_ptr<BoardSolver> solver = borrow();
    use(*solver);
    const std::lock_guard lock(lending_);
    idle_solvers_.push_back(std::move(solver));
  }

 private:
  std::unique_ptr<BoardSolver> borrow() {
    const std::lock_guard lock(lending_);
    if (idle_solvers_.empty()) return std::make_unique<BoardSolver>(index_);
    std::unique_ptr<BoardSolver> solver = std::move(idle_solvers_.back());
    idle_solvers_.pop_back();
    return solver;
  }

  Dictionary dictionary_;
  WordIndex index_;
  std::vector<std::string> notes_;
  std::once_flag have_frequencies_;
  Frequencies frequencies_;
  std::mutex lending_;
  std::vector<std::unique_ptr<BoardSolver>> idle_solvers_;
};

Lexicon::Lexicon(std::shared_ptr<Contents> contents) : contents_(std::move(contents)) {}

Lexicon::Lexicon(std::string_view dictionary, const Rules& rules, const WordFormat& format)
    : Lexicon(read_for_caller([&] {
        std::vector<std::string> notes;
        const DictionaryOptions options = options_of(format);
        DictionaryReader reader(
            {"dictionary", common::bytes_of(dictionary), options.code_page, keep_in(notes)},
            dictionary.size(), options);
        return std::make_shared<Contents>(reader, rules, notes);
      })) {}

Lexicon Lexicon::from_file(const std::string& path, const Rules& rules, const WordFormat& format) {
  return Lexicon(read_for_caller([&] {
    std::vector<std::string> notes;
    // Only on a command line does "-" stand for standard input.
    DictionaryReader reader(path == "-" ? "./-" : path, options_of(format), keep_in(notes));
    return std::make_shared<Contents>(reader, rules, notes);
  }));
}

void Lexicon::prepare() const {
  contents_->dictionary().prepare();
  contents_->frequencies();
  contents_->with_solver([this](BoardSolver& solver) { solver.prepare(contents_->rules().turkish); });
}

const std::vector<std::string>& Lexicon::notes() const { return contents_->notes(); }

bool Lexicon::contains(std::string_view word) const {
  word = word_in(word);
  // As on a board, either of these letters shows the language.
  const bool is_turkish = contents_->rules().turkish || letters_in(word).find_first_of(u"İı") != Word::npos;
  return !contents_->dictionary().spelling_of(word, folding_of(contents_->rules(), is_turkish)).empty();
}

std::string Lexicon::random_board(size_t rows, size_t columns, uint64_t seed) const {
  if (std::min(rows, columns) == 0 || std::max(rows, columns) > longest_side) {
    throw BadInput(common::concat("board: the sides must be from 1 to ", longest_side, ", not ", rows,
                                  " and ", columns));
  }
  if (contents_->frequencies().empty()) throw BadInput("dictionary: no words in it");
  const LetterDraw draw(contents_->frequencies());
  common::Random random(seed);
  std::u16string letters(rows * columns, 0);
  for (char16_t& letter : letters) letter = draw(random);
  return board_text(letters, columns);
}

std::vector<std::vector<std::string>> Lexicon::cells(std::string_view board) const {
  const WrittenGrid written = board_from(board, contents_->rules());
  std::vector<std::vector<std::string>> rows(written.rows);
  for (size_t i = 0; i < written.rows * written.columns; ++i) {
    rows[i / written.columns].push_back(written.text_of(i));
  }
  return rows;
}

std::vector<FoundWord> Lexicon::find(std::string_view board, const Watchdog& watchdog) const {
  const Rules& rules = contents_->rules();
  const WrittenGrid written = contents_->board_to_solve(board);
  std::vector<FoundWord> words;
  const auto add = [&](const Find& find) {
    words.push_back({std::string(find.spelling), points(rules.scoring, find.length),
                     positions_of(*find.path, written.columns)});
  };
  contents_->with_solver([&](BoardSolver& solver) { solver.solve(written, true, add, ticks_to(watchdog)); });
  return words;
}

BoardScore Lexicon::score(std::string_view board, const Watchdog& watchdog) const {
  const WrittenGrid written = contents_->board_to_solve(board);
  Tally tally;
  contents_->with_solver([&](BoardSolver& solver) { tally = solver.tally(written, ticks_to(watchdog)); });
  return {tally.words, tally.score};
}

std::optional<std::vector<Position>> Lexicon::trace(std::string_view board, std::string_view word,
                                                    const Watchdog& watchdog) const {
  const Grid grid = grid_from(board_from(board, contents_->rules()), contents_->rules());
  Pacer pacer([tick = ticks_to(watchdog)] { tick({}); });
  Tracer tracer(grid, pacer);
  Word letters;
  if (!grid.alphabet().spell(word_in(word), letters) || !tracer.trace(letters)) return std::nullopt;
  return positions_of(tracer.path(), grid.columns());
}

Claim Lexicon::check(std::string_view board, std::string_view word, const std::vector<Position>& path) const {
  const Rules& rules = contents_->rules();
  const WrittenGrid written = contents_->board_to_solve(board);
  word = word_in(word);
  const size_t letters = letters_in(word).size();
  if ((letters > 0 ? letters : common::count_characters(word)) < rules.min_length) {
    return {Claim::Verdict::too_short, 0};
  }
  const std::string_view listed =
      contents_->dictionary().spelling_of(word, folding_of(rules, written.is_turkish));
  if (listed.empty()) return {Claim::Verdict::not_in_dictionary, 0};
  const Grid grid = grid_from(written, rules);
  Path cells;
  for (const auto& [row, column] : path) {
    if (row < 1 || row > grid.rows() || column < 1 || column > grid.columns()) {
      return {Claim::Verdict::bad_path, 0};
    }
    cells.push_back(grid.cell_at(row, column));
  }
  Word spelt;
  if (!grid.alphabet().spell(word, spelt) || !is_path_of(grid, cells, spelt)) {
    return {Claim::Verdict::bad_path, 0};
  }
  return {Claim::Verdict::accepted, points(rules.scoring, letters), std::string(listed)};
}

}  // namespace wordgrid
