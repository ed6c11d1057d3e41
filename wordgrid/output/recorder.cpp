#include "wordgrid/output/recorder.h"

#include "common/os/stop.h"

namespace wordgrid {

void Recorder::begin_board(size_t columns) {
  columns_ = columns;
  before_board_ = totals_.tally;
  if (totals_.boards > 0 && form_.kind == LineForm::plain) answer_.add_line("---");
}

void Recorder::add_in_form(const Find& find) {
  if (form_.kind == LineForm::summary) return;
  answer_.add_word(find.spelling, find.length, line_for(form_, find, totals_.boards + 1, columns_, room_));
}

void Recorder::add(const Tally& tally) {
  assert(form_.kind == LineForm::summary);
  totals_.tally.words += tally.words;
  totals_.tally.score += tally.score;
}

void Recorder::end_board() {
  answer_.end_board();
  ++totals_.boards;
  if (form_.kind != LineForm::summary) return;
  const Tally& now = totals_.tally;
  answer_.add_line(common::concat(now.words - before_board_.words, " ", now.score - before_board_.score));
}

void Recorder::tick(const SearchStatus& status) {
  if (status.only_hard_words_left) {
    totals_.undecided = status.undecided;
    answer_.stop_holding();
  }
  common::throw_if_stopped();
  if (schedule_.is_due(answer_.pending_bytes()) || (status.long_search_ahead && has_pending())) publish();
  if (!progress_.is_due()) return;
  const std::string boards = totals_.boards > 0 ? common::counted(totals_.boards, "board") + " done, " : "";
  common::show_progress(common::concat(boards, common::counted(totals_.tally.words, "word"), " found, ",
                                       status.undecided, " undecided"));
}

void Recorder::publish() {
  common::erase_progress();
  answer_.publish();
}

void Recorder::finish() {
  common::erase_progress();
  answer_.finish(common::os::caught_signal() != 0);
}

}  // namespace wordgrid
