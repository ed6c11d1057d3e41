#include "wordgrid/kit/answer_checker.h"

#include <optional>
#include <unordered_map>

#include "common/utf8.h"
#include "wordgrid/puzzle/letters.h"
#include "wordgrid/search/extras.h"
#include "wordgrid/search/solver.h"

namespace wordgrid {
namespace {

using common::concat;

// No entry is longer than this, even one that UTF-16 or a code page had made shorter.
constexpr size_t longest_answer_line = 3 * longest_line;
// Past the limit by a whole character, so that a line can be cut between two and still be too long.
constexpr size_t cut_size = longest_answer_line + 4;

// Splits bytes at LF or CRLF, and nothing else: a judge takes an answer as it is.
class RawLines {
 public:
  explicit RawLines(const common::InputFile& file) : file_(file) {}

  // A line that is too long comes cut at a character's start, still too long to be a word.
  std::optional<std::string> next() {
    size_t end = buffer_.find('\n', start_);
    while (end == std::string::npos && buffer_.size() - start_ <= cut_size && read_more()) {
      end = buffer_.find('\n');
    }
    if (start_ >= buffer_.size()) return std::nullopt;
    std::string line = buffer_.substr(start_, end - start_);
    start_ += line.size() + 1;
    if (line.ends_with('\r')) line.pop_back();
    if (line.size() > cut_size) {
      size_t size = cut_size;
      while (size > longest_answer_line + 1 && common::is_continuation(line[size])) --size;
      line.resize(size);
    }
    return line;
  }

 private:
  bool read_more() {
    buffer_.erase(0, std::exchange(start_, 0));
    const size_t kept = buffer_.size();
    buffer_.resize(kept + common::TextReader::block_size);
    buffer_.resize(kept + file_.read(&buffer_[kept], common::TextReader::block_size));
    return buffer_.size() > kept;
  }

  const common::InputFile& file_;
  std::string buffer_;
  size_t start_ = 0;
};

bool is_text(std::string_view line) {
  return !common::has_bad_bytes(line) && line.find('\0') == std::string_view::npos;
}

class WordJudge {
 public:
  WordJudge(const Grid& grid, const Dictionary& dictionary, const Rules& rules,
            const std::function<void()>& tick)
      : grid_(grid),
        dictionary_(dictionary),
        rules_(rules),
        pacer_(tick),
        tracer_(grid, common::use_avx2(), extras_for(grid, common::use_avx2()), pacer_) {}

  // Empty if the word is right.
  std::string fault_of(std::string_view spelling, uint64_t line) {
    if (common::trimmed(spelling).empty()) return "is a blank line";
    const size_t length = capitals_of(spelling).size();
    if (length > 0 && length < rules_.min_length) {
      return concat("is too short: a word has ", rules_.min_length, " letters or more");
    }
    if (!dictionary_.contains(spelling)) return "is not spelt as a line of the dictionary";
    Word word;
    if (!grid_.alphabet().spell(spelling, word)) return "is not in the grid";
    if (const auto [first, is_new] = lines_of_words_.emplace(word, line); !is_new) {
      return concat("repeats line ", first->second);
    }
    return trace_to_the_end(tracer_, word) ? "" : "is not in the grid";
  }

 private:
  const Grid& grid_;
  const Dictionary& dictionary_;
  const Rules& rules_;
  Pacer pacer_;
  Tracer tracer_;
  std::unordered_map<Word, uint64_t> lines_of_words_;
};

Judgement check_lines(const common::InputFile& answer, const Grid& grid, const Dictionary& dictionary,
                      const Rules& rules, const std::function<void()>& tick) {
  const common::CodePage* const code_page = dictionary.code_page();
  WordJudge judge(grid, dictionary, rules, tick);
  RawLines lines(answer);
  Judgement judgement;
  while (const std::optional<std::string> bytes = lines.next()) {
    const uint64_t line = ++judgement.words;
    const std::string spelling = code_page != nullptr ? code_page->decode(*bytes) : *bytes;
    const bool is_utf8_instead = code_page != nullptr && !common::has_bad_bytes(*bytes) &&
                                 *bytes != spelling && !dictionary.contains(spelling);
    if (!is_text(spelling) || is_utf8_instead) {
      return {Judgement::unreadable, concat("line ", line, ": ", common::excerpt(*bytes),
                                            " is not text in the dictionary's encoding")};
    }
    if (const std::string fault = judge.fault_of(spelling, line); !fault.empty()) {
      const char* const hint = spelling.starts_with("\uFEFF") ? " (it begins with a BOM)" : "";
      return {Judgement::wrong, concat("line ", line, ": ", common::excerpt(spelling), " ", fault, hint)};
    }
    judgement.score += points(rules.scoring, capitals_of(spelling).size());
  }
  return judgement;
}

}  // namespace

Judgement check_answer_file(const std::string& path, const Grid& grid, const Dictionary& dictionary,
                            const Rules& rules, const std::function<void()>& tick) {
  try {
    const common::InputFile answer(path);
    return check_lines(answer, grid, dictionary, rules, tick);
  } catch (const common::Failure& failure) {
    return {Judgement::unreadable, failure.what()};
  }
}

uint64_t best_score(const Grid& grid, const Dictionary& dictionary, const Rules& rules) {
  uint64_t score = 0;
  Solver solver(
      grid, {rules.min_length, false, common::use_avx2()}, extras_for(grid, common::use_avx2()),
      [&](const Find& find) { score += points(rules.scoring, find.length); },
      [](const SearchStatus& /*status*/) {});
  solver.search(dictionary.lines());
  solver.finish();
  return score;
}

}  // namespace wordgrid
