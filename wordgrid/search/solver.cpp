#include "wordgrid/search/solver.h"

#include "wordgrid/search/flood/flood.h"

namespace wordgrid {
namespace {

// Lines are sorted by three letters, at five bits each.
constexpr size_t sort_keys = 1 << 15;

#ifndef CONTEST_ENTRY
// With separate accents a dead prefix proves nothing: И may be the first half of Й.
void give_up_accented_lines(const LineBatch& lines, Flood& flood) {
  for (size_t line = 0; line < lines.size; ++line) {
    if (lines.entry(line).find(accent_lead_byte) != std::string_view::npos) {
      flood.results[line] = Flood::undecided;
    }
  }
}
#endif

}  // namespace

Solver::Solver(const Grid& grid, const SolverSettings& settings, FindSink found, TickSink tick)
    : grid_(grid),
      settings_(settings),
      found_(std::move(found)),
      tick_(std::move(tick)),
      pacer_([this] { tick_(status_); }),
      flood_(new Flood(grid, settings.with_paths, pacer_)),
      tracer_(grid, settings.avx2, pacer_),
      taken_(std::min<size_t>(16 * grid.area(), 1 << 17)) {}

Solver::~Solver() = default;

void Solver::search(common::PaddedView text) {
  while (!text.text().empty()) {
    const size_t lines = common::whole_lines_size(text.text().substr(0, bytes_wanted_ + (1 << 18)));
    const size_t size = lines > 0 ? lines : text.text().size();
    search_piece(text.first(size));
    text = text.after(size);
  }
  tick_(status_);
}

void Solver::search_piece(common::PaddedView text) {
  // In a small grid most prefixes of three letters are dead, and it pays to look for runs of them.
  const bool is_small = grid_.area() <= 150;
  const bool skips = is_small && is_sorted_;
  with_lanes(settings_.avx2, [&](auto lanes) LANES_LOOP {
    index_.assign(lanes, text, skips ? 1024 : LineIndex::largest_piece,
                  [&](const char* line) { return std::string_view(line, skips ? dead_bytes(line, 4) : 0); });
  });
  is_sorted_ = looks_sorted();
  if (!is_sorted_) index_.sort(sort_keys, [this](size_t line) { return sort_key(line); });

  // Lines share the paths of a prefix only if they come together, and all must fit the cache. With few
  // cells there is less to share, and a smaller block saves page faults.
  bytes_wanted_ = !is_sorted_ && !is_small ? 3U << 20 : (grid_.area() < 1000 ? 96U : 160U) << 10;

  // Lines that were sorted here lie all over the text, so fewer of them fit the cache.
  const size_t total = index_.lines().size;
  const size_t batches = total / std::min(flood_->batch_size(), is_sorted_ ? total + 1 : 2048) + 1;
  for (size_t first = 0, size = total / batches + 1; first < total; first += size) {
    const LineBatch lines = index_.lines(first, size);
    with_lanes(settings_.avx2, [&](auto lanes) LANES_LOOP {
      if (!is_sorted_) index_.compare_lines(lanes, first, first + lines.size);
      flood_->search(lanes, lines);
#ifndef CONTEST_ENTRY
      if (index_.has_accents()) give_up_accented_lines(lines, *flood_);
#endif
      // In the order of the lines, because a word's first entry spells it.
      for (size_t chunk = 0; chunk < lines.size; chunk += chunk_size) {
        uint64_t open = ~lanes.equal_bits(&flood_->results[chunk], Flood::absent);
        for (; open != 0; open &= open - 1) conclude(lines, chunk + common::lowest_bit(open));
      }
    });
  }
}

// Leaves the letters that it has read in `word_`.
size_t Solver::dead_bytes(const char* line, size_t longest) {
  const LetterCodes& codes = flood_->codes;
  word_.clear();
  for (; word_.size() < longest; line += codes.width()) {
    const Letter code = codes.at(line) % 64;
    if (code == LetterCodes::absent) return (word_.size() + 1) * codes.width();
    if (code > LetterCodes::absent) break;
    word_ += code;
  }
  return tracer_.reach().dead_length(word_) * codes.width();
}

// Whether most of a sample of lines begin with the letter of the line before. A wrong guess only costs time.
bool Solver::looks_sorted() const {
  const LineBatch lines = index_.lines();
  size_t changes = 0;
  for (size_t i = 0; i < 32 && lines.size > 32; ++i) {
    const size_t line = i * (lines.size - 1) / 32;
    if (lines.shared[line + 1] >= flood_->codes.width()) continue;
    changes += flood_->codes.at(lines.start(line)) != flood_->codes.at(lines.start(line + 1));
  }
  return changes < 8;
}

// All spellings of a word get one key, and so keep their order.
size_t Solver::sort_key(size_t line) {
  const LetterCodes& codes = flood_->codes;
  const char* const text = index_.lines().start(line);
  size_t letters[3];
  for (size_t i = 0; i < 3; ++i) letters[i] = codes.at(text + i * codes.width()) % 64U;
  const size_t highest = std::max({letters[0], letters[1], letters[2]});
  if (highest > LetterCodes::absent || index_.has_accents()) {
    if (!grid_.alphabet().spell(index_.lines().entry(line), word_)) return sort_keys;
    word_.resize(3, 1);
    std::copy_n(word_.begin(), 3, letters);
  } else if (highest == LetterCodes::absent) {
    return sort_keys;
  }
  return (letters[0] - 1) % 32 << 10 | (letters[1] - 1) % 32 << 5 | (letters[2] - 1) % 32;
}

ALWAYS_INLINE void Solver::conclude(const LineBatch& lines, size_t line) {
  const size_t length = flood_->results[line];
  if (length == Flood::undecided) return trace_line(lines, line);
  if (length < settings_.min_length) return;
  const std::string_view spelling(lines.start(line), length * flood_->codes.width());
  const bool is_new = length <= WordSet::most_packed_letters
                          ? taken_.insert(flood_->found_words[line])
                          : grid_.alphabet().spell(spelling, word_) && taken_.insert(word_);
  if (is_new) found_({spelling, length, settings_.with_paths ? &flood_->found_paths[line] : nullptr});
}

void Solver::trace_line(const LineBatch& lines, size_t line) {
  pacer_.spend(4);
  if (const size_t dead = index_.has_accents() ? 0 : dead_bytes(lines.start(line), ReachSets::longest)) {
    while (++line < lines.size && lines.shared[line] >= dead) flood_->results[line] = Flood::absent;
    return;
  }
  const size_t size = word_.size() * flood_->codes.width();
  std::string_view entry(lines.start(line), size);
  if (index_.has_accents() || !common::is_line_break(lines.start(line)[size])) {
    entry = lines.entry(line);
    if (!grid_.alphabet().spell(entry, word_) || tracer_.reach().dead_length(word_) > 0) return;
  }
  if (word_.size() < settings_.min_length || !taken_.insert(word_)) return;
  if (trace(entry, word_, Tracer::first_budget) != Verdict::undecided) return;
  hard_words_.push_back({std::string(entry), word_});
  ++status_.undecided;
}

Verdict Solver::trace(std::string_view spelling, WordView word, uint64_t steps) {
  const Verdict verdict = tracer_.attempt(word, steps);
  if (verdict == Verdict::found) {
    found_({spelling, word.size(), settings_.with_paths ? &tracer_.path() : nullptr});
  }
  return verdict;
}

void Solver::finish() {
  constexpr uint64_t long_search = uint64_t{1} << 18;  // Some milliseconds.
  status_.only_hard_words_left = true;
  // Longer words are worth more.
  std::stable_sort(hard_words_.begin(), hard_words_.end(), [](const HardWord& one, const HardWord& other) {
    return one.word.size() > other.word.size();
  });
  for (uint64_t steps = 4 * Tracer::first_budget; !hard_words_.empty(); steps *= 4) {
    status_.long_search_ahead = steps >= long_search;
    for (HardWord& hard : std::exchange(hard_words_, {})) {
      tick_(status_);
      if (trace(hard.spelling, hard.word, steps) == Verdict::undecided) {
        hard_words_.push_back(std::move(hard));
      } else {
        --status_.undecided;
      }
    }
  }
}

}  // namespace wordgrid
