#include "wordgrid/output/answer.h"

namespace wordgrid {

Answer::Answer(const common::OutputFile& file, Order order) : file_(file) {
  if (order != Order::as_found) sorted_.emplace(order);
  // Room that stays untouched costs nothing, while growing would copy the lines to fresh pages.
  pending_.reserve(size_t{1} << 20);
}

void Answer::add(std::string_view spelling, std::string_view line) {
  const size_t start = pending_.size();
  pending_.append(line) += '\n';
  if (sorted_) sorted_->add(spelling, std::string_view(pending_).substr(start));
}

void Answer::publish() {
  if (!sorted_ || file_.can_replace()) publish_in_haste();
}

void Answer::publish_in_haste() {
  file_.append(pending_);
  pending_.clear();
}

void Answer::finish() {
  publish();
  if (sorted_) file_.replace(sorted_->text());
}

}  // namespace wordgrid
