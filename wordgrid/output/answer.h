// The lines found so far, on their way to the output.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wordgrid/output/pending_lines.h"
#include "wordgrid/output/snapshot_file.h"
#include "wordgrid/output/word_order.h"

namespace wordgrid {

class Answer {
 public:
  Answer(common::OutputFile& file, Order order);

  // `line` is what the output gets for the word `spelling`, without the line's end.
  void add(std::string_view spelling, std::string_view line) {
    pending_.add(line);
    if (sorted_) sorted_->add(spelling, line);
  }
  size_t pending_bytes() const { return pending_.ready_bytes(); }
  // For a run that may be slow to find the next word; see PendingLines.
  void stop_holding() { pending_.stop_holding(); }

  // Writes what is pending, unless it is to be sorted and the output could not take it back.
  void publish();
  // Writes what is pending, in no order, for a run that has no time to sort.
  void finish_in_haste();
  // Writes what is pending, and sorts the output if that was asked for.
  void finish();

 private:
  void write_ready_lines();

  SnapshotFile file_;
  PendingLines pending_;
  std::optional<SortedLines> sorted_;
};

}  // namespace wordgrid
