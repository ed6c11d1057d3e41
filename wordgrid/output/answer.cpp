#include "wordgrid/output/answer.h"

namespace wordgrid {

Answer::Answer(common::OutputFile& file, Order order) : file_(file) {
  if (order != Order::as_found) sorted_.emplace(order);
}

void Answer::publish() {
  if (!sorted_ || file_.can_replace()) write_ready_lines();
}

void Answer::finish_in_haste() {
  stop_holding();
  write_ready_lines();
}

void Answer::finish() {
  stop_holding();
  publish();
  if (sorted_) file_.replace(sorted_->text());
}

void Answer::write_ready_lines() {
  file_.append(pending_.ready());
  pending_.drop_ready();
}

}  // namespace wordgrid
