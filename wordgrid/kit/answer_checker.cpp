#include "wordgrid/kit/answer_checker.h"

#include <optional>

#include "common/utf8.h"
#include "wordgrid/puzzle/letters.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {
namespace {

using common::concat;

// No line of a dictionary is longer than this, even one that UTF-16 or a code page had made shorter.
constexpr size_t longest_answer_line = 3 * longest_line;
// Past the limit by a whole character, so that a line can be cut between two and still be too long.
constexpr size_t cut_size = longest_answer_line + 4;

// Splits bytes at LF or CRLF, and nothing else: a judge takes an answer as it is.
class RawLines {
 public:
  RawLines(const common::InputFile& file, uint64_t size) : file_(file), size_(size) {}

  // A line that is too long comes cut at a character's start, still too long to be a word.
  std::optional<std::string_view> next() {
    if (offset_ >= size_) return std::nullopt;
    size_t end = buffer_.find('\n', start_);
    while (end == std::string::npos && buffer_.size() - start_ <= cut_size && read_more()) {
      end = buffer_.find('\n');
    }
    if (start_ >= buffer_.size()) return std::nullopt;
    std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
    start_ += line.size() + 1;
    offset_ += line.size() + (end != std::string::npos);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.size() > cut_size) {
      size_t size = cut_size;
      while (size > longest_answer_line + 1 && common::is_continuation(line[size])) --size;
      line = line.substr(0, size);
    }
    return line;
  }

  // Past the last line given.
  uint64_t offset() const { return offset_; }

 private:
  bool read_more() {
    buffer_.erase(0, std::exchange(start_, 0));
    const size_t kept = buffer_.size();
    buffer_.resize(kept + common::TextReader::block_size);
    buffer_.resize(kept + file_.read(&buffer_[kept], common::TextReader::block_size));
    return buffer_.size() > kept;
  }

  const common::InputFile& file_;
  uint64_t size_;
  std::string buffer_;
  size_t start_ = 0;
  uint64_t offset_ = 0;
};

bool is_text(std::string_view line) {
  return !common::has_bad_bytes(line) && line.find('\0') == std::string_view::npos;
}

Judgement refusal(Judgement::Result result, uint64_t line, std::string_view text, std::string_view fault) {
  const char* const hint = text.starts_with("\uFEFF") ? " (it begins with a BOM)" : "";
  return {result, concat("line ", line, ": ", common::excerpt(text), " ", fault, hint)};
}

}  // namespace

// One answer on its way to a judgement.
class AnswerChecker::Reading {
 public:
  explicit Reading(AnswerChecker& checker) : checker_(checker) {}

  Judgement judge(const common::InputFile& answer, uint64_t size) {
    std::optional<Judgement> refused = read_lines(RawLines(answer, size));
    if (refused && refused->result == Judgement::wrong) return *refused;
    if (const std::optional<Judgement> absent = decide_open_words()) return *absent;
    if (refused) return *refused;
    for (const OpenWord& open : open_words_) {
      if (open.verdict != Verdict::undecided) continue;
      if (judgement_.undecided++ == 0) judgement_.first_undecided = open.spelling;
      judgement_.lines[open.line - 1].second = 0;
    }
    judgement_.words = judgement_.lines.size() - judgement_.undecided;
    for (const auto& line : judgement_.lines) judgement_.score += line.second;
    return std::move(judgement_);
  }

 private:
  struct OpenWord {
    Word word;
    std::string spelling;
    size_t line;
    Verdict verdict = Verdict::undecided;
  };

  std::optional<Judgement> read_lines(RawLines lines) {
    const common::CodePage* const code_page = checker_.dictionary_.code_page();
    Word word;
    std::string decoded;
    while (const std::optional<std::string_view> bytes = lines.next()) {
      const size_t line = judgement_.lines.size() + 1;
      const std::string_view spelling = code_page != nullptr ? decoded = code_page->decode(*bytes) : *bytes;
      const bool is_utf8_instead = code_page != nullptr && !common::has_bad_bytes(*bytes) &&
                                   *bytes != spelling && !checker_.dictionary_.has_spelling(spelling);
      if (!is_text(spelling) || is_utf8_instead) {
        return refusal(Judgement::unreadable, line, *bytes, "is not text in the dictionary's encoding");
      }
      const std::string fault = fault_of(spelling, line, word);
      if (!fault.empty()) return refusal(Judgement::wrong, line, spelling, fault);
      judgement_.lines.emplace_back(lines.offset(), points(checker_.rules_.scoring, word.size()));
    }
    return std::nullopt;
  }

  // Empty if the word is right, or if that takes a long search.
  std::string fault_of(std::string_view spelling, size_t line, Word& word) {
    const bool has_letters = checker_.grid_.alphabet().spell(spelling, word);
    const std::string_view proved = has_letters ? checker_.solution_.spelling_of(word) : "";
    if (proved.empty() || proved != spelling) {
      if (common::trimmed(spelling).empty()) return "is a blank line";
      const size_t length = capitals_of(spelling).size();
      const size_t least = checker_.rules_.min_length;
      if (length > 0 && length < least) return concat("is too short: a word has ", least, " letters or more");
      if (!checker_.dictionary_.has_spelling(spelling)) return "is not spelt as a line of the dictionary";
      if (!has_letters) return "is not in the grid";
    }
    // Each line above has added one word.
    if (const size_t first = words_.add(word) + 1; first < line) return concat("repeats line ", first);
    if (!proved.empty()) return "";
    open_words_.push_back({word, std::string(spelling), line});
    return search_for(open_words_.back(), tuning::first_budget) == Verdict::absent ? "is not in the grid"
                                                                                   : "";
  }

  // The words take turns, so that a hard one cannot hide an easy one.
  std::optional<Judgement> decide_open_words() {
    limit_ = TimeLimit(checker_.seconds_);
    std::optional<Judgement> refused;
    try {
      with_growing_budgets([&](uint64_t steps) {
        for (OpenWord& open : open_words_) {
          if (open.verdict != Verdict::undecided || search_for(open, steps) != Verdict::absent) continue;
          refused = refusal(Judgement::wrong, open.line, open.spelling, "is not in the grid");
          return true;
        }
        return std::ranges::count(open_words_, Verdict::undecided, &OpenWord::verdict) == 0;
      });
    } catch (const TimeLimit::Reached&) {
      // What is still open stays so.
    }
    return refused;
  }

  // Notes the verdict in `open`. A word that is found joins the solution, which later answers share.
  Verdict search_for(OpenWord& open, uint64_t steps) {
    if (!tracer_) tracer_.emplace(checker_.grid_, pacer_);
    open.verdict = tracer_->attempt(open.word, steps);
    if (open.verdict == Verdict::found) checker_.solution_.add(open.word, open.spelling, tracer_->path());
    return open.verdict;
  }

  AnswerChecker& checker_;
  Judgement judgement_;
  WordNumbers words_;
  std::vector<OpenWord> open_words_;
  TimeLimit limit_;
  Pacer pacer_{[this] { limit_.check(); }};
  std::optional<Tracer> tracer_;
};

Judgement AnswerChecker::check(const std::string& path, uint64_t size) {
  try {
    return Reading(*this).judge(common::InputFile(path), size);
  } catch (const common::Failure& failure) {
    if (failure.code() != common::exit_bad_input) throw;
    return {Judgement::unreadable, failure.what()};
  }
}

std::string Judgement::undecided_note() const {
  if (undecided == 0) return {};
  return concat(common::counted(undecided, "word"), " undecided within the check limit, such as ",
                common::excerpt(first_undecided));
}

}  // namespace wordgrid
