#include "wordgrid/search/solver.h"

#include "wordgrid/search/flood/flood.h"
#include "wordgrid/search/lanes/lanes.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {
namespace {

// Lines are sorted by three letters, at five bits each. A line that can be no word gets the key after those.
constexpr uint16_t dropped_key = 1 << 15;

}  // namespace

Solver::Solver(const Grid& grid, const SolverSettings& settings, FindSink found, TickSink tick)
    : grid_(grid),
      settings_(settings),
      found_(std::move(found)),
      tick_(std::move(tick)),
      pacer_([this] { tick_(status_); }),
      flood_(new Flood(grid, settings.with_paths, pacer_)),
      taken_(tuning::expected_words(grid.area())) {}

Solver::~Solver() = default;

Tracer& Solver::tracer() {
  if (!tracer_) tracer_ = std::make_unique<Tracer>(grid_, pacer_);
  return *tracer_;
}

void Solver::search(common::PaddedView text) {
  while (!text.text().empty()) {
    const size_t lines =
        common::whole_lines_size(text.text().substr(0, bytes_wanted_ + tuning::most_extra_bytes));
    const size_t size = lines > 0 ? lines : text.text().size();
    search_block(text.first(size));
    text = text.after(size);
  }
  tick_(status_);
}

void Solver::search_block(common::PaddedView text) {
  const LineIndex::DeadPrefix dead_prefix = [this](const char* line) {
    return std::string_view(line, dead_bytes(line, tuning::longest_skipped_prefix));
  };
  index_.assign(text, is_sorted_ && grid_.area() <= tuning::most_cells_to_skip_lines ? dead_prefix : nullptr);
  is_sorted_ = looks_sorted();
  if (!is_sorted_) sort_lines();
  bytes_wanted_ = tuning::block_bytes(grid_.area(), is_sorted_);

  const size_t total = index_.lines().size;
  const size_t largest = is_sorted_ ? tuning::largest_batch : tuning::largest_unsorted_batch;
  for (size_t first = 0, size = total / (total / largest + 1) + 1; first < total; first += size) {
    const LineBatch lines = index_.lines(first, size);
    if (!is_sorted_) index_.compare_lines(first, first + lines.size);
    search_batch(lines);
  }
}

void Solver::search_batch(const LineBatch& lines) {
  flood_->search(lines);
  // Flood reads an И and its accent as two characters, while the grid may have the Й that they make.
  for (size_t line = 0; index_.has_accents() && line < lines.size; ++line) {
    if (may_have_marks(lines.spelling(line))) {
      flood_->results[line] = Flood::undecided;
    }
  }
  // In the order of the lines, because a word's first line spells it.
  for (size_t first = 0; first < lines.size; first += chunk_size) {
    uint64_t open = with_lanes([results = &flood_->results[first]](auto lanes)
                                   IN_LANES { return ~lanes.equal_bits(results, Flood::absent); });
    for (; open != 0; open &= open - 1) {
      const size_t line = first + common::lowest_bit(open);
      flood_->results[line] == Flood::undecided ? trace_line(lines, line) : take_found_line(lines, line);
    }
  }
}

// The size of the line's first prefix that begins no word of the grid, within so many letters; 0 if there is
// none. Leaves the letters that it has read in `word_`.
size_t Solver::dead_bytes(const char* line, size_t longest) {
  const LetterCodes& codes = flood_->codes();
  word_.clear();
  for (; word_.size() < longest; line += codes.width()) {
    const Letter code = codes.at(line) % 64;
    if (code == LetterCodes::absent) return (word_.size() + 1) * codes.width();
    if (code > LetterCodes::absent) break;
    word_ += code;
  }
  return tracer().dead_length(word_) * codes.width();
}

// Whether most of a sample of lines begin with the letter of the line above. A wrong guess only costs time.
bool Solver::looks_sorted() const {
  const LineBatch lines = index_.lines();
  const LetterCodes& codes = flood_->codes();
  size_t changes = 0;
  for (size_t i = 0; i < tuning::sampled_pairs && lines.size > tuning::sampled_pairs; ++i) {
    const size_t line = i * (lines.size - 1) / tuning::sampled_pairs;
    if (lines.shared[line + 1] >= codes.width()) continue;
    changes += codes.at(lines.start(line)) != codes.at(lines.start(line + 1));
  }
  return changes < tuning::changes_when_unsorted;
}

// All spellings of a word get one key, and so keep their order.
void Solver::sort_lines() {
  const LineBatch lines = index_.lines();
  const LetterCodes& codes = flood_->codes();
  std::vector<uint16_t> keys(lines.size, dropped_key);
  for (size_t line = 0; line < lines.size; ++line) {
    size_t letters[3];
    for (size_t i = 0; i < 3; ++i) letters[i] = codes.at(lines.start(line) + i * codes.width()) % 64U;
    const size_t highest = std::max({letters[0], letters[1], letters[2]});
    if (highest > LetterCodes::absent || index_.has_accents()) {
      if (!grid_.alphabet().spell(lines.spelling(line), word_)) continue;
      word_.resize(3, 1);
      std::copy_n(word_.begin(), 3, letters);
    } else if (highest == LetterCodes::absent) {
      continue;
    }
    keys[line] = static_cast<uint16_t>((letters[0] - 1) % 32 << 10 | (letters[1] - 1) % 32 << 5 |
                                       (letters[2] - 1) % 32);
  }
  index_.sort(keys, dropped_key);
}

inline void Solver::take_found_line(const LineBatch& lines, size_t line) {
  const size_t length = flood_->results[line];
  if (length == Flood::absent || length < settings_.min_length) {
    return;  // `trace_line` may have ruled it out.
  }
  const std::string_view spelling(lines.start(line), length * flood_->codes().width());
  const bool is_new = length <= WordSet::most_packed_letters
                          ? taken_.insert(flood_->found_words[line])
                          : grid_.alphabet().spell(spelling, word_) && taken_.insert(word_);
  if (is_new) found_({spelling, length, settings_.with_paths ? &flood_->found_paths[line] : nullptr});
}

void Solver::trace_line(const LineBatch& lines, size_t line) {
  pacer_.spend(4);
  if (const size_t dead = index_.has_accents() ? 0 : dead_bytes(lines.start(line), tuning::longest_reach)) {
    while (++line < lines.size && lines.shared[line] >= dead) flood_->results[line] = Flood::absent;
    return;
  }
  // Usually `word_` is the whole line by now.
  std::string_view spelling(lines.start(line), word_.size() * flood_->codes().width());
  if (index_.has_accents() || !common::is_line_break(lines.start(line)[spelling.size()])) {
    spelling = lines.spelling(line);
    if (!grid_.alphabet().spell(spelling, word_) || tracer().dead_length(word_) > 0) return;
  }
  if (word_.size() < settings_.min_length || !taken_.insert(word_)) return;
  if (try_to_decide(spelling, word_, tuning::first_budget)) return;
  hard_words_.push_back({std::string(spelling), word_});
  ++status_.undecided;
}

// Traces the word for so many steps, and reports it if it is found.
bool Solver::try_to_decide(std::string_view spelling, WordView word, uint64_t steps) {
  const Verdict verdict = tracer().attempt(word, steps);
  if (verdict == Verdict::found) {
    found_({spelling, word.size(), settings_.with_paths ? &tracer().path() : nullptr});
  }
  return verdict != Verdict::undecided;
}

void Solver::finish() {
  status_.only_hard_words_left = true;
  // Longer words are worth more.
  std::ranges::stable_sort(hard_words_, std::greater(),
                           [](const HardWord& hard) { return hard.word.size(); });
  for (uint64_t steps = tuning::first_budget; !hard_words_.empty();) {
    steps *= tuning::budget_growth;
    status_.long_search_ahead = steps >= tuning::long_budget;
    for (HardWord& hard : std::exchange(hard_words_, {})) {
      tick_(status_);
      if (try_to_decide(hard.spelling, hard.word, steps)) {
        --status_.undecided;
      } else {
        hard_words_.push_back(std::move(hard));
      }
    }
  }
}

}  // namespace wordgrid
