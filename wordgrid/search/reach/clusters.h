// Where blanks and either/or cells lie side by side. A walk can spell anything there by going to and fro, but
// a path has only so many of them. So each cluster and the cells near it form a zone, with a stock of
// choices.
#pragma once

#include "wordgrid/search/reach/cell_set.h"

namespace wordgrid {

class Clusters {
 public:
  // The zone of all other cells, where nothing costs anything.
  static constexpr uint16_t no_zone = 0;

  struct Place {
    uint16_t zone = no_zone;
    // What stepping here takes from the zone's stock.
    uint8_t cost = 0;
  };

  explicit Clusters(const Grid& grid);

  bool empty() const { return stocks_.size() == 1; }
  bool have_most_choices() const { return have_most_choices_; }
  // The zones, and the cells that touch them. No zone touches another.
  const CellSet& cells() const { return cells_; }
  // By cell, unless `empty`.
  const Place* places() const { return places_.data(); }
  // By zone, how many choices it has.
  const std::vector<int>& stocks() const { return stocks_; }

 private:
  void add_zone(const Grid& grid, const CellSet& near_clusters, Cell seed, CellSet& seen);

  CellSet cells_;
  bool have_most_choices_ = false;
  std::vector<Place> places_;
  std::vector<int> stocks_ = {0};
};

}  // namespace wordgrid
