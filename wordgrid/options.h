// The options that the solver, the kit and the judge share.
#pragma once

#include <string>
#include <vector>

#include "common/cli/options.h"
#include "wordgrid/input/dictionary/reader.h"
#include "wordgrid/input/grid/parser.h"

namespace wordgrid {

inline const common::Option words_option = {"--words", "FILE", "the dictionary (default: words.txt)", "-w"};
inline const common::Option board_option = {
    "--board", "TEXT", "give the grid here, as in кот/сар; the words go to standard output"};

// Adds those that say how the grid and the dictionary are read, and which words count.
std::vector<common::Option> with_rule_options(std::vector<common::Option> options);

Rules rules_from(const common::Arguments& arguments);
std::string words_path(const common::Arguments& arguments);
void refuse_shared_standard_input(const common::Arguments& arguments);
DictionaryOptions dictionary_options_from(const common::Arguments& arguments);

// Where a command's grid comes from: --board, or else the input file, which is opened at once.
class GridSource {
 public:
  explicit GridSource(const common::Arguments& arguments);

  // Null for --board.
  const common::InputFile* file() const { return file_ ? &*file_ : nullptr; }
  // In bytes; 0 for a pipe.
  uint64_t size() const {
    return !file_ ? board_.size() : file_->facts().is_regular ? file_->facts().size : 0;
  }
  std::string name() const { return file_ ? file_->name() : "--board"; }
  // The dictionary may be null.
  GridParser parser(const Rules& rules, DictionaryReader* dictionary) const;

 private:
  const common::CodePage* assumed_;
  std::string board_;
  std::optional<common::InputFile> file_;
};

}  // namespace wordgrid
