// The lines found so far, on their way to the output. Nothing that is written is ever taken back.
#pragma once

#include <cassert>

#include "wordgrid/output/pending_lines.h"
#include "wordgrid/output/ranked_words.h"
#include "wordgrid/output/snapshot_file.h"

namespace wordgrid {

// Lines are taken without their ends.
class Answer {
 public:
  Answer(common::OutputFile& file, const Arrangement& arrangement) : file_(file), arrangement_(arrangement) {
    assert(!arrangement.top || arrangement.order != Order::as_found);
  }

  // `line` is what the output gets for the word. Words that are to be sorted wait for their board's end.
  void add_word(std::string_view spelling, size_t length, std::string_view line) {
    arrangement_.order == Order::as_found ? pending_.add(line) : ranked_.add(spelling, length, line);
  }
  void end_board() { release_words(arrangement_); }
  // For a line that stands after all those so far. Call it between boards.
  void add_line(std::string_view line);

  size_t pending_bytes() const { return pending_.ready_bytes(); }
  // For a run that may be slow to find the next word, or whose lines must keep their order; see PendingLines.
  void stop_holding() { pending_.stop_holding(); }

  // Writes what is pending.
  void publish();
  // Writes what is pending, and all the words of an unfinished board. After a signal there is no time to sort
  // them.
  void finish(bool is_in_haste);

 private:
  void release_words(const Arrangement& arrangement);

  SnapshotFile file_;
  Arrangement arrangement_;
  RankedWords ranked_;
  PendingLines pending_;
  bool is_writing_ = false;
};

}  // namespace wordgrid
