// Takes what the search finds, board after board: counts it, makes lines of it, and writes them in good time.
#pragma once

#include "common/cli/console.h"
#include "wordgrid/output/answer.h"
#include "wordgrid/output/snapshot_schedule.h"
#include "wordgrid/output/word_lines.h"

namespace wordgrid {

// Kept outside the recorder, so that a run which was stopped can still say how far it got.
struct Totals {
  uint64_t boards = 0;
  Tally tally;
  // Set once only hard words are left.
  std::optional<size_t> undecided;
};

class Recorder {
 public:
  Recorder(common::OutputFile& file, const Arrangement& arrangement, const LineForm& form, Totals& totals)
      : answer_(file, arrangement), form_(form), totals_(totals) {}

  void set_code_page(const common::CodePage* code_page) { form_.code_page = code_page; }
  // For a run that may be slow to find the next word, or that has more boards.
  void stop_holding() { answer_.stop_holding(); }

  void begin_board(size_t columns);
  void add(const Find& find) {
    totals_.tally.add(form_.scoring, find.length);
    form_.is_word_alone() ? answer_.add_word(find.spelling, find.length, find.spelling) : add_in_form(find);
  }
  // For a summary, which needs no words.
  void add(const Tally& tally);
  void end_board();

  // Throws Stopped on a request to stop.
  void tick(const SearchStatus& status);
  bool has_pending() const { return answer_.pending_bytes() > 0; }
  void publish();
  // The last board may be unfinished.
  void finish();

 private:
  void add_in_form(const Find& find);

  Answer answer_;
  LineForm form_;
  Totals& totals_;
  SnapshotSchedule schedule_;
  common::ProgressTimer progress_;
  size_t columns_ = 0;
  Tally before_board_;
  std::string room_;
};

}  // namespace wordgrid
