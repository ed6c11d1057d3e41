#include "wordgrid/search/solver.h"

#include <algorithm>

#include "common/text/lines.h"

namespace wordgrid {
namespace {

// Both in steps: some tens of microseconds, and some milliseconds.
constexpr uint64_t first_budget = 4096;
constexpr uint64_t long_search = uint64_t{1} << 18;

// Lines are indexed a piece at a time. In a small grid one dead prefix often rules out many pieces unindexed.
size_t piece_size(const Grid& grid) { return grid.area() <= 100 ? 2048 : 16384; }

}  // namespace

Solver::Solver(const Grid& grid, const SolverSettings& settings, FindSink found, TickSink tick)
    : grid_(grid),
      settings_(settings),
      found_(std::move(found)),
      tick_(std::move(tick)),
      pacer_([this] { tick_(status_); }),
      lines_(settings.simd),
      sieve_(grid, settings.simd, pacer_,
             {[this](std::string_view spelling, size_t length) { accept_sieved(spelling, length); },
              [this](std::string_view entry) {
                if (spell(entry)) settle(entry, spelled_);
              }}),
      taken_(std::min<size_t>(64 * grid.area(), 1 << 20)) {
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    const WordView letters = grid.letters_at(cell);
    if (letters.size() < 2) continue;
    if (!tile_heads_) tile_heads_ = std::make_unique<PerLetter<std::bitset<256>>>();
    (*tile_heads_)[letters[0]].set(letters[1]);
  }
}

void Solver::search(common::PaddedView lines) {
  std::string_view text = lines.text();
  while (!text.empty()) {
    const size_t piece = common::whole_lines_size(text.substr(0, piece_size(grid_)));
    lines_.assign(piece > 0 ? text.substr(0, piece) : text);
    text.remove_prefix(lines_.text().size());
    // A few lines say too little about the order to end a batch for.
    const bool joins_batch = !batch_.empty() && lines_.size() < 32;
    if (tile_heads_ || joins_batch || !Sieve::suits(lines_)) {
      gather_lines();
    } else {
      catch_up();  // Earlier entries go first, because the first one gives a word its spelling.
      text.remove_prefix(sieve_.sift(lines_, text));
    }
  }
  bytes_wanted_ = batch_.empty() ? 0 : size_t{4} << 20;
  catch_up();
  tick_(status_);
}

void Solver::gather_lines() {
  for (size_t line = 0; line < lines_.size(); ++line) {
    const std::string_view entry = lines_.entry(line);
    if (spell(entry)) batch_.add(entry, spelled_);
  }
  if (batch_.is_full()) catch_up();
}

void Solver::catch_up() {
  batch_.drain([this](std::string_view spelling, WordView word) { settle(spelling, word); });
}

void Solver::finish() {
  status_.only_hard_words_left = true;
  std::ranges::stable_sort(hard_words_, std::greater(),
                           [](const HardWord& hard) { return hard.word.size(); });
  for (uint64_t steps = 8 * first_budget; !hard_words_.empty();
       steps = std::min(4 * steps, Budget::unlimited)) {
    std::vector<HardWord> still_hard;
    for (HardWord& hard : hard_words_) {
      status_.long_search_ahead = steps >= long_search;
      tick_(status_);
      if (trace(hard.spelling, hard.word, steps) == Verdict::undecided) {
        still_hard.push_back(std::move(hard));
      } else {
        --status_.undecided;
      }
    }
    hard_words_ = std::move(still_hard);
  }
}

bool Solver::spell(std::string_view entry) {
  return grid_.alphabet().spell(entry, spelled_) && spelled_.size() >= settings_.min_length;
}

bool Solver::may_use_tile(WordView word) const {
  const auto begins_tile = [this](Letter first, Letter second) { return (*tile_heads_)[first].test(second); };
  return tile_heads_ && std::ranges::adjacent_find(word, begins_tile) != word.end();
}

void Solver::settle(std::string_view spelling, WordView word) {
  const Fate fate = sieve_.follow(word);
  if (fate == Fate::alive) return accept_sieved(spelling, word.size());
  if ((fate == Fate::dead && !may_use_tile(word)) || taken_.contains(word)) return;

  const Verdict verdict = trace(spelling, word, first_budget);
  if (verdict != Verdict::absent) taken_.insert(word);
  if (verdict == Verdict::undecided) {
    hard_words_.push_back({std::string(spelling), Word(word)});
    ++status_.undecided;
  }
}

void Solver::accept_sieved(std::string_view spelling, size_t length) {
  if (length < settings_.min_length || !taken_.insert(sieve_.paths().prefix(length))) return;
  found_({spelling, length, settings_.paths ? sieve_.paths().path(length) : std::vector<Cell>()});
}

Verdict Solver::trace(std::string_view spelling, WordView word, uint64_t steps) {
  if (!tracer_) tracer_ = std::make_unique<Tracer>(grid_, pacer_);
  const Verdict verdict = tracer_->trace(word, steps);
  if (verdict == Verdict::found) {
    found_({spelling, word.size(), settings_.paths ? tracer_->path() : std::vector<Cell>()});
  }
  return verdict;
}

}  // namespace wordgrid
