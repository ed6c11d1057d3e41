#include "wordgrid/search/solver.h"

#include "wordgrid/lanes/lanes.h"
#include "wordgrid/search/flood/flood.h"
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
    const size_t length = glance_at(line, tuning::longest_skipped_prefix, room_).dead_length;
    return std::string_view(line, length * flood_->codes().width());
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

// Goes through the lines in their order, because a word's first line spells it.
void Solver::search_batch(const LineBatch& lines) {
  const Flood::Results& flooded = flood_->search(lines);
  // Flood reads an И and its accent as two characters, while the grid may have the Й that they make.
  const bool has_accents = index_.has_accents();
  for (size_t first = 0, next = 0; first < lines.size; first += chunk_size) {
    uint64_t open = has_accents ? first_bits(lines.size - first)
                                : with_lanes([lengths = &flooded.lengths[first]](auto lanes) IN_LANES {
                                    return ~lanes.equal_bits(lengths, Flood::absent);
                                  });
    while ((open &= ~first_bits(std::max(next, first) - first)) != 0) {
      const size_t line = first + common::lowest_bit(open);
      const size_t length = flooded.lengths[line];
      next = line + 1;
      if (length == Flood::undecided || (has_accents && may_have_marks(lines.spelling(line)))) {
        // The lines below that share a dead prefix are dead too.
        const size_t dead_bytes = trace_line(lines, line);
        while (dead_bytes > 0 && next < lines.size && lines.shared[next] >= dead_bytes) ++next;
      } else if (length != Flood::absent) {
        const std::string_view spelling(lines.start(line), length * flood_->codes().width());
        take_found({spelling, length, settings_.with_paths ? &flooded.paths[line] : nullptr},
                   flooded.packed_words[line]);
      }
    }
  }
}

// Reads the line's first letters into `prefix`, up to so many, and takes a short look at them. It stops at
// any character that is no letter of the grid.
inline Glance Solver::glance_at(const char* line, size_t longest, Word& prefix) {
  const LetterCodes& codes = flood_->codes();
  prefix.clear();
  for (; prefix.size() < longest; line += codes.width()) {
    const Letter code = codes.at(line) % 64;
    if (code == LetterCodes::absent) return {.dead_length = prefix.size() + 1};
    if (code > LetterCodes::absent) break;
    prefix += code;
  }
  return tracer().try_briefly(prefix);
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
      if (!grid_.alphabet().spell(lines.spelling(line), room_)) continue;
      room_.resize(3, 1);
      std::copy_n(room_.begin(), 3, letters);
    } else if (highest == LetterCodes::absent) {
      continue;
    }
    keys[line] = static_cast<uint16_t>((letters[0] - 1) % 32 << 10 | (letters[1] - 1) % 32 << 5 |
                                       (letters[2] - 1) % 32);
  }
  index_.sort(keys, dropped_key);
}

// For a word that flood has found.
inline void Solver::take_found(const Find& find, uint64_t packed) {
  if (find.length < settings_.min_length) return;
  const bool is_new = find.length <= WordSet::most_packed_letters
                          ? taken_.insert(packed)
                          : grid_.alphabet().spell(find.spelling, room_) && taken_.insert(room_);
  if (is_new) found_(find);
}

// Decides a line, or puts it off as hard. Returns the size in bytes of a prefix of the line that begins no
// word of the grid, if it has come across one, and otherwise 0.
size_t Solver::trace_line(const LineBatch& lines, size_t line) {
  pacer_.spend(4);
  const size_t width = flood_->codes().width();
  Word& word = room_;
  std::string_view spelling;
  Glance glance;
  if (!index_.has_accents()) {
    glance = glance_at(lines.start(line), tuning::longest_reach, word);
    if (glance.dead_length > 0) return glance.dead_length * width;
    spelling = {lines.start(line), word.size() * width};
  }
  // Usually the prefix is the whole line. Otherwise the line is read in the slow way.
  if (!common::is_line_break(lines.start(line)[spelling.size()])) {
    spelling = lines.spelling(line);
    if (!grid_.alphabet().spell(spelling, word)) return 0;
    glance = tracer().try_briefly(word);
  }
  if (glance.dead_length > 0 || word.size() < settings_.min_length || !taken_.insert(word)) return 0;
  if (!settle(spelling, word,
              glance.is_found ? Verdict::found : tracer().attempt(word, tuning::first_budget))) {
    hard_words_.push_back({std::string(spelling), word});
    ++status_.undecided;
  }
  return 0;
}

// Reports the word if the tracer has found it. Returns false if it is still undecided.
bool Solver::settle(std::string_view spelling, WordView word, Verdict verdict) {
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
  with_growing_budgets([this](uint64_t steps) {
    status_.long_search_ahead = steps >= tuning::long_budget;
    for (HardWord& hard : std::exchange(hard_words_, {})) {
      tick_(status_);
      if (settle(hard.spelling, hard.word, tracer().attempt(hard.word, steps))) {
        --status_.undecided;
      } else {
        hard_words_.push_back(std::move(hard));
      }
    }
    return hard_words_.empty();
  });
}

}  // namespace wordgrid
