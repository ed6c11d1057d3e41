#include "wordgrid/kit/answer_checker.h"

#include <map>
#include <optional>

#include "common/utf8.h"
#include "wordgrid/kit/causes.h"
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
    if ((is_within_line_ && !pass_rest_of_line()) || offset_ >= size_) return std::nullopt;
    size_t end = buffer_.find('\n', start_);
    while (end == std::string::npos && buffer_.size() - start_ <= cut_size && read_more()) {
      end = buffer_.find('\n');
    }
    if (start_ >= buffer_.size()) return std::nullopt;
    std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
    start_ += line.size() + 1;
    is_within_line_ = end == std::string::npos;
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
  // Returns false at the end, which a line is taken for if it is longer than any dictionary.
  bool pass_rest_of_line() {
    for (uint64_t passed = 0; passed < largest_dictionary; passed += buffer_.size()) {
      start_ = buffer_.size();
      if (!read_more()) break;
      start_ = buffer_.find('\n') + 1;
      offset_ += start_ > 0 ? start_ : buffer_.size();
      if (start_ > 0) return true;
    }
    return false;
  }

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
  // Whether the last line given had no end in the buffer.
  bool is_within_line_ = false;
};

bool is_text(std::string_view line) {
  return !common::has_bad_bytes(line) && line.find('\0') == std::string_view::npos;
}

}  // namespace

// One answer on its way to a judgement.
class AnswerChecker::Reading {
 public:
  Reading(AnswerChecker& checker, size_t most_faults) : checker_(checker), most_faults_(most_faults) {}

  Judgement judge(const common::InputFile& answer, uint64_t size) {
    read_lines(RawLines(answer, size));
    if (!has_wrong_word_) decide_open_words();
    if (!faults_.empty()) {
      Judgement refusal = {faults_.begin()->second.first, faults_.begin()->second.second};
      for (auto later = faults_.begin();
           ++later != faults_.end() && refusal.later_faults.size() + 1 < most_faults_;) {
        refusal.later_faults.push_back(later->second);
      }
      return refusal;
    }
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

  void add_fault(Judgement::Result result, size_t line, std::string_view text, std::string_view cause) {
    const char* const hint = text.starts_with("\uFEFF") ? " (it begins with a BOM)" : "";
    faults_[line] = {result, concat("line ", line, ": ", common::excerpt(text), " ", cause, hint)};
    has_wrong_word_ |= result == Judgement::wrong;
  }

  void read_lines(RawLines lines) {
    const common::CodePage* const code_page = checker_.dictionary_.code_page();
    Word word;
    std::string decoded;
    for (std::optional<std::string_view> bytes; faults_.size() < most_faults_ && (bytes = lines.next());) {
      const size_t line = judgement_.lines.size() + 1;
      const std::string_view spelling = code_page != nullptr ? decoded = code_page->decode(*bytes) : *bytes;
      const bool is_utf8_instead = code_page != nullptr && !common::has_bad_bytes(*bytes) &&
                                   *bytes != spelling && !checker_.dictionary_.has_spelling(spelling);
      if (!is_text(spelling) || is_utf8_instead) {
        add_fault(Judgement::unreadable, line, *bytes, "is not text in the dictionary's encoding");
      } else if (const std::string cause = fault_of(spelling, line, word); !cause.empty()) {
        add_fault(Judgement::wrong, line, spelling, cause);
      }
      judgement_.lines.emplace_back(lines.offset(), points(checker_.rules_.scoring, word.size()));
    }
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
      if (!checker_.dictionary_.has_spelling(spelling)) {
        return why_not_in_dictionary(spelling, checker_.dictionary_, checker_.rules_);
      }
      if (!has_letters) return why_not_in_grid(spelling, checker_.grid_);
    }
    if (const size_t number = words_.add(word); number < first_lines_.size()) {
      return concat("repeats line ", first_lines_[number]);
    }
    first_lines_.push_back(line);
    if (!proved.empty()) return "";
    open_words_.push_back({word, std::string(spelling), line});
    const bool is_absent = search_for(open_words_.back(), tuning::first_budget) == Verdict::absent;
    return is_absent ? why_not_in_grid(spelling, checker_.grid_) : "";
  }

  // Ends at the first wrong word. The words take turns, so that a hard one cannot hide an easy one.
  void decide_open_words() {
    limit_ = TimeLimit(checker_.seconds_);
    try {
      with_growing_budgets([&](uint64_t steps) {
        for (OpenWord& open : open_words_) {
          if (open.verdict != Verdict::undecided || search_for(open, steps) != Verdict::absent) continue;
          add_fault(Judgement::wrong, open.line, open.spelling,
                    why_not_in_grid(open.spelling, checker_.grid_));
          return true;
        }
        return std::ranges::count(open_words_, Verdict::undecided, &OpenWord::verdict) == 0;
      });
    } catch (const TimeLimit::Reached&) {
      // What is still open stays so.
    }
  }

  // Notes the verdict in `open`. A word that is found joins the solution, which later answers share.
  Verdict search_for(OpenWord& open, uint64_t steps) {
    if (!tracer_) tracer_.emplace(checker_.grid_, pacer_);
    open.verdict = tracer_->attempt(open.word, steps);
    if (open.verdict == Verdict::found) checker_.solution_.add(open.word, open.spelling, tracer_->path());
    return open.verdict;
  }

  AnswerChecker& checker_;
  size_t most_faults_;
  // By line.
  std::map<size_t, std::pair<Judgement::Result, std::string>> faults_;
  bool has_wrong_word_ = false;
  Judgement judgement_;
  WordNumbers words_;
  // By a word's number.
  std::vector<size_t> first_lines_;
  std::vector<OpenWord> open_words_;
  TimeLimit limit_;
  Pacer pacer_{[this] { limit_.check(); }};
  std::optional<Tracer> tracer_;
};

Judgement AnswerChecker::check(const std::string& path, uint64_t size, size_t most_faults) {
  try {
    return Reading(*this, most_faults).judge(common::InputFile(path), size);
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
